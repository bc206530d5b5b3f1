import "./watch.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../../../main/failure.ts";
import { findRound } from "../../../main/round/open-round.ts";
import { Projector } from "../../../main/round/projector.ts";
import { ReplayViewer } from "../../../main/round/replay-viewer.ts";
import { settings } from "../../../main/storage/settings.ts";
import { writeFile } from "../../../shared/formats/file.ts";
import { writeLink } from "../../../shared/formats/link.ts";
import { REPLAY, type Replay } from "../../../shared/formats/replay.ts";
import { tickRate } from "../../../shared/games/registry.ts";
import { appText, roundText, sharingText } from "../../../shared/text/catalogue.ts";
import type { GameKit, GameScope } from "../../games/game-kit.ts";
import { useAttempt } from "../../hooks/use-attempt.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";
import { Range } from "../../parts/fields.tsx";
import { clockTime } from "../../parts/round-summary.ts";
import { ShareDialog } from "../../parts/share-dialog.tsx";
import { FailureDialog, Pending } from "../../parts/trouble.tsx";
import { roundAddress } from "../../routing/addresses.ts";
import { goUp, replace } from "../../routing/router.ts";
import { Board } from "../round/board.tsx";

const SPEEDS = [1, 2, 4, 0.5];

function fileOf(replay: Replay): File {
  const name = `${replay.game}-level-${replay.setup.level}.replay.json`;
  return new File([writeFile(REPLAY, replay)], name, { type: "application/json" });
}

export function WatchScreen({ game, kit, round }: GameScope & { round: string }) {
  const { value: viewer, cause } = useTask(
    async () => {
      const saved = await findRound(game, round);
      if (!saved) throw new Failure({ kind: "missing" });
      const projector = await Projector.open(game, { kind: "watch", replay: saved.replay });
      return new ReplayViewer(projector, saved);
    },
    (opened) => opened.close(),
  );
  useLayoutEffect(() => viewer?.begin(), [viewer]);
  return viewer ? <Watching viewer={viewer} kit={kit} /> : <Pending cause={cause} />;
}

function Watching({ viewer, kit }: { viewer: ReplayViewer; kit: GameKit }) {
  const failure = useObservable(viewer.projector.failure);
  return (
    <main class="round watching">
      <Board
        projector={viewer.projector}
        kit={kit}
        people={0}
        corner={<Button icon="close" label={appText.close} onPress={() => goUp()} />}
        onInterrupted={() => viewer.setPlaying(false)}
      />
      <Transport viewer={viewer} />
      {failure && <FailureDialog cause={failure} />}
    </main>
  );
}

function Transport({ viewer }: { viewer: ReplayViewer }) {
  const { game } = viewer.projector;
  const { replay } = viewer.saved;
  const ticksPerSecond = tickRate(replay);
  const isPlaying = useObservable(viewer.isPlaying);
  const speed = useObservable(viewer.projector.speed);
  const second = useObservable(viewer.second);
  const [isSharing, setSharing] = useState(false);
  const { attempt, cause } = useAttempt();
  const lastSecond = Math.ceil(replay.ticks / ticksPerSecond);
  const time = clockTime(replay, Math.min(second * ticksPerSecond, replay.ticks));
  const words = roundText.viewer;

  async function takeOver(): Promise<void> {
    const id = await viewer.takeOver(settings.value.players.map(({ nickname }) => nickname));
    replace(roundAddress(game, "continue", id));
  }

  return (
    <div class="transport">
      <div class="scrubber">
        <Range
          label={words.position}
          spoken={time}
          min={0}
          max={lastSecond}
          step={1}
          value={second}
          onChange={(wanted) => viewer.seek(wanted * ticksPerSecond)}
        />
        <span aria-hidden="true">{appText.outOf(time, clockTime(replay, replay.ticks))}</span>
      </div>
      <Button
        first
        look="primary"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? roundText.pause : appText.play}
        control="pause"
        onPress={() => viewer.setPlaying(!isPlaying)}
      />
      <Button
        look="square"
        label={`${words.speed} ${words.times(speed)}`}
        onPress={() => viewer.projector.cycleSpeed(SPEEDS)}
      >
        {words.times(speed)}
      </Button>
      {viewer.canTakeOver && (
        <Button
          look="take-over"
          icon="gamepad"
          disabled={replay.result !== null && second === lastSecond}
          onPress={() => attempt(takeOver)}
        >
          {words.takeOver}
        </Button>
      )}
      <Button
        icon="share"
        label={sharingText.share}
        onPress={() => {
          viewer.setPlaying(false);
          setSharing(true);
        }}
      />
      {isSharing && (
        <ShareDialog
          writeLink={(site) => writeLink(site, replay)}
          writeFile={() => fileOf(replay)}
          onClose={() => setSharing(false)}
        />
      )}
      {cause && <FailureDialog cause={cause} />}
    </div>
  );
}
