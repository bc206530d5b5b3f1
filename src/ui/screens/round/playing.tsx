import { useLayoutEffect, useState } from "preact/hooks";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import type { GameKit } from "../../game-kit.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { FailureDialog } from "../../parts/failure.tsx";
import { guardBack } from "../../routing/router.ts";
import { PauseDialog } from "./pause-dialog.tsx";
import type { Restart } from "./restart-round.ts";
import { ResultDialog } from "./result-dialog.tsx";
import { RoundNotice } from "./round-notice.tsx";
import { SteeredBoard } from "./steered-board.tsx";

interface PlayingProps {
  round: LiveRound;
  kit: GameKit;
  onRecover(): void;
  onRestart(from: Restart): void;
  /** Only in a round that Restart began. */
  onUndoRestart?(): void;
}

export function Playing({ round, kit, onRecover, onRestart, onUndoRestart }: PlayingProps) {
  const { runner, isUnderWay } = round;
  const { seats } = runner.config;
  const phase = useObservable(round.phase);
  const failure = useObservable(runner.failure);
  const SidePanel = seats.length === 0 ? kit.slots?.SidePanel : undefined;
  const [isCrowded, setCrowded] = useState(false);

  useLayoutEffect(() => void (isCrowded && round.interrupt()), [isCrowded]);
  useLayoutEffect(() => {
    if (!isUnderWay) return;
    return guardBack(() => {
      round.interrupt();
      return true;
    });
  }, [round, isUnderWay]);

  const dialog = failure ? (
    <FailureDialog cause={failure} retry={appText.failure.recover} onRetry={onRecover} />
  ) : phase.name === "paused" ? (
    <PauseDialog
      round={round}
      kit={kit}
      isAsking={phase.asking}
      {...{ isCrowded, onRestart, onUndoRestart }}
    />
  ) : (
    phase.name === "over" && (
      <ResultDialog
        game={runner.game}
        kit={kit}
        ending={phase.ending}
        runner={runner}
        onRetry={onRestart}
        onLookBack={SidePanel && (() => round.hold())}
      />
    )
  );

  return (
    <SteeredBoard
      {...{ round, kit, dialog }}
      count={phase.name === "counting" ? phase.count : undefined}
      onInterrupted={() => round.interrupt()}
      onCrowded={setCrowded}
      onPause={() => round.pause()}
      sidePanel={SidePanel && <SidePanel round={round} />}
    >
      {(layout) => <RoundNotice at={layout.status} onUndoRestart={onUndoRestart} />}
    </SteeredBoard>
  );
}
