import type { ComponentChildren } from "preact";
import { roundText } from "../../../shared/text/catalogue.ts";
import { KeyHints } from "../../controls/key-hints.tsx";
import { Swipes } from "../../controls/swipes.tsx";
import { TouchControls } from "../../controls/touch-controls.tsx";
import type { SteeredRound } from "../../game-kit.ts";
import type { Layout } from "../../layout/layout.ts";
import { Place } from "../../layout/place.tsx";
import { Button } from "../../parts/button.tsx";
import { nameOf } from "../../parts/round-summary.ts";
import { Board, type BoardProps } from "./board.tsx";

interface SteeredBoardProps extends Omit<BoardProps, "runner" | "localSeats" | "corner"> {
  round: SteeredRound;
  onPause(): void;
  /** The number that a countdown shows just now. */
  count?: number;
  sidePanel?: ComponentChildren;
  dialog?: ComponentChildren;
}

/** The whole screen of a round that is being played: the board, its controls and its countdown. */
export function SteeredBoard(props: SteeredBoardProps) {
  const { round, onPause, count, sidePanel, dialog, children, ...board } = props;
  const { runner, controls, isUnderWay } = round;
  const { localSeats, config } = runner;
  const { kit } = board;
  // A game that is played by pointing keeps its field, since the map is its control.
  const needsField = localSeats.length === 0 || controls.scheme.hasConsole;
  const controller = needsField ? undefined : board.controller;
  const isController = controller !== undefined;
  const isSteering = isUnderWay && localSeats.length > 0;

  const controlsIn = ({ seats, touch, hudScale }: Layout) =>
    seats.map(({ controlAreas, turns }, player) => {
      if (!controlAreas) return null;
      const seat = { controls, kit, player, controlAreas };
      if (!touch) return <KeyHints key={player} {...seat} scale={hudScale} />;
      // The key remounts the controls after a pause, which clears stale pointers.
      const name = nameOf(config.seats[player], player);
      return (
        <TouchControls
          key={`${player} ${isUnderWay}`}
          {...seat}
          {...{ name, turns, isController }}
        />
      );
    });

  return (
    <main
      class={sidePanel ? "round has-side-panel" : "round"}
      data-steering={isSteering || undefined}
      onContextMenu={(event) => isSteering && event.preventDefault()}
    >
      <Board
        {...board}
        {...{ runner, localSeats, controller }}
        corner={<Button icon="pause" label={roundText.pause} control="pause" onPress={onPause} />}
      >
        {(layout) => (
          <>
            {kit.slots?.Controls ? (
              <kit.slots.Controls round={round} layout={layout} />
            ) : (
              controlsIn(layout)
            )}
            {controls.scheme.swipes && isSteering && <Swipes controls={controls} layout={layout} />}
            {children?.(layout)}
            {count !== undefined && (
              <Place at={layout.field} look="countdown">
                <span key={count} role="timer">
                  {count}
                </span>
              </Place>
            )}
          </>
        )}
      </Board>
      {sidePanel}
      {dialog}
    </main>
  );
}
