import "./watch.css";
import { useLayoutEffect } from "preact/hooks";
import { Failure } from "../../../main/failure.ts";
import { loadRound } from "../../../main/round/open-round.ts";
import { ReplayViewer } from "../../../main/round/replay-viewer.ts";
import { SessionRunner } from "../../../main/round/session-runner.ts";
import { cancelReruns } from "../../../main/simulation/client.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import type { GameKit, GameScope } from "../../game-kit.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";
import { FailureDialog, Pending } from "../../parts/failure.tsx";
import { goUp } from "../../routing/router.ts";
import { Board } from "../round/board.tsx";
import { Transport } from "./transport.tsx";

export function WatchScreen({ game, kit, round }: GameScope & { round: string }) {
  useLayoutEffect(() => cancelReruns, []);
  const { value: viewer, cause } = useTask(
    async () => {
      const saved = await loadRound(game, round);
      if (!saved) throw new Failure({ kind: "missing" });
      const runner = await SessionRunner.open(game, { kind: "watch", replay: saved.replay });
      return new ReplayViewer(runner, saved);
    },
    (opened) => opened.close(),
  );
  useLayoutEffect(() => viewer?.begin(), [viewer]);
  return viewer ? <Watching viewer={viewer} kit={kit} /> : <Pending cause={cause} />;
}

function Watching({ viewer, kit }: { viewer: ReplayViewer; kit: GameKit }) {
  const failure = useObservable(viewer.runner.failure);
  return (
    <main class="round watching">
      <Board
        runner={viewer.runner}
        kit={kit}
        localSeats={[]}
        corner={<Button icon="close" label={appText.close} onPress={() => goUp()} />}
        onInterrupted={() => viewer.setPlaying(false)}
      />
      <Transport viewer={viewer} />
      {failure && <FailureDialog cause={failure} />}
    </main>
  );
}
