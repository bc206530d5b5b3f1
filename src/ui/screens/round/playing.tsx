import { useLayoutEffect } from "preact/hooks";
import { usesTouch } from "../../../main/input/device.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { appText, roundText } from "../../../shared/text/catalogue.ts";
import { KeyHints } from "../../controls/key-hints.tsx";
import { Swipes } from "../../controls/swipes.tsx";
import { TouchControls } from "../../controls/touch-controls.tsx";
import type { GameKit } from "../../game-kit.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import type { SeatLayout } from "../../layout/layout.ts";
import { Place } from "../../layout/place.tsx";
import { Button } from "../../parts/button.tsx";
import { FailureDialog } from "../../parts/failure.tsx";
import { nameOf } from "../../parts/round-summary.ts";
import { guardBack } from "../../routing/router.ts";
import { Board } from "./board.tsx";
import { PauseDialog } from "./pause-dialog.tsx";
import type { Restart } from "./restart-round.ts";
import { ResultDialog } from "./result-dialog.tsx";
import { RoundNotice } from "./round-notice.tsx";

interface PlayingProps {
  round: LiveRound;
  kit: GameKit;
  onRecover(): void;
  onRestart(from: Restart): void;
  /** Only in a round that Restart began. */
  onUndoRestart?(): void;
}

export function Playing({ round, kit, onRecover, onRestart, onUndoRestart }: PlayingProps) {
  const { runner, controls, isUnderWay } = round;
  const { seats } = runner.config;
  const phase = useObservable(round.phase);
  const failure = useObservable(runner.failure);
  const touch = useObservable(usesTouch);
  const people = seats.filter((seat) => !seat.computer).length;
  const isSteering = isUnderWay && people > 0;
  const SidePanel = seats.length === 0 ? kit.slots?.SidePanel : undefined;

  useLayoutEffect(() => {
    if (!isUnderWay) return;
    return guardBack(() => {
      round.interrupt();
      return true;
    });
  }, [round, isUnderWay]);

  const controlsOf = ({ controlAreas, turns }: SeatLayout, player: number) => {
    if (!controlAreas) return null;
    const seat = { controls, kit, player, controlAreas };
    if (!touch) return <KeyHints key={player} {...seat} isAlone={people === 1} />;
    // The key remounts the controls after a pause, which clears stale pointers.
    const name = nameOf(seats[player], player);
    return <TouchControls key={`${player} ${isUnderWay}`} {...seat} {...{ name, turns }} />;
  };

  return (
    <main
      class={SidePanel ? "round has-side-panel" : "round"}
      data-steering={isSteering || undefined}
      onContextMenu={(event) => isSteering && event.preventDefault()}
    >
      <Board
        {...{ runner, kit, people }}
        onInterrupted={() => round.interrupt()}
        corner={
          <Button
            icon="pause"
            label={roundText.pause}
            control="pause"
            onPress={() => round.pause()}
          />
        }
      >
        {(layout) => (
          <>
            {kit.slots?.Controls ? (
              <kit.slots.Controls round={round} layout={layout} />
            ) : (
              layout.seats.map(controlsOf)
            )}
            {controls.scheme.swipes && isUnderWay && <Swipes controls={controls} layout={layout} />}
            <RoundNotice at={layout.status} onUndoRestart={onUndoRestart} />
            {phase.name === "counting" && (
              <Place at={layout.field} look="countdown">
                <span key={phase.count} role="timer">
                  {phase.count}
                </span>
              </Place>
            )}
          </>
        )}
      </Board>
      {SidePanel && <SidePanel round={round} />}
      {failure ? (
        <FailureDialog cause={failure} retry={appText.failure.recover} onRetry={onRecover} />
      ) : phase.name === "paused" ? (
        <PauseDialog
          round={round}
          kit={kit}
          isAsking={phase.asking}
          {...{ onRestart, onUndoRestart }}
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
      )}
    </main>
  );
}
