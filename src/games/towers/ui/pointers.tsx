/** The map's overlay: cursors, selected cells, range circles and popovers. */

import "./pointers.css";
import { useState } from "preact/hooks";
import type { Layout } from "../../../ui/layout/layout.ts";
import { positioned } from "../../../ui/layout/place.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import { SeatShape } from "../../../ui/parts/seat-shape.tsx";
import { centreOf, refusalOfGround } from "../model/ground.ts";
import { toScreen } from "../model/rotation.ts";
import { choicesAt, towerAt } from "./choices.ts";
import type { ControllerProps } from "./chooser.tsx";
import type { PlayerSelection } from "./input-controller.ts";
import { Popovers } from "./popovers.tsx";
import { Sprite, towerSprite } from "./sprite.ts";

const ART_PIXELS_PER_CELL = 16;

interface PointersProps extends ControllerProps {
  layout: Layout;
  selections: readonly PlayerSelection[];
  /** The cell that the tutorial points at. */
  suggested?: number;
}

export function Pointers({ layout, selections, suggested, ...shared }: PointersProps) {
  const { controller, setup, hud } = shared;
  const { field } = layout;
  const isShared = selections.length > 1;
  const [hovered, setHovered] = useState<number | null>(null);
  const isChoosing = selections.some(({ chooser }) => chooser);
  const side = field.width / (controller.isTurned ? setup.map.height : setup.map.width);
  const centre = (cell: number) => {
    const { x, y } = toScreen(setup.map, controller.isTurned, centreOf(setup.map, cell));
    return { x: x * side, y: y * side };
  };
  const square = (cell: number, cells: number) => {
    const [{ x, y }, width] = [centre(cell), cells * side];
    return positioned({ left: x - width / 2, top: y - width / 2, width, height: width });
  };
  const boxOf = (cell: number) => {
    const { x, y } = centre(cell);
    return {
      left: field.left + x - side / 2,
      top: field.top + y - side / 2,
      width: side,
      height: side,
    };
  };

  /** In cells, as the screen shows them. */
  function placeOf({ clientX, clientY, currentTarget }: PointerEvent): [number, number] {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return [(clientX - left) / side, (clientY - top) / side];
  }

  /** A cursor or the mouse on a tower shows how far it reaches. */
  function reachOf(cell: number) {
    const range = towerAt(hud, cell) && choicesAt(setup, hud, cell)[1]?.range;
    return range && <span class="range" style={square(cell, 2 * range)} />;
  }

  function marksOf({ cursor, barButton, chooser }: PlayerSelection, seat: number) {
    const shape = setup.players > 1 && <SeatShape seat={seat} />;
    if (!chooser) {
      if (cursor === null || barButton !== null) return null;
      return (
        <>
          {reachOf(cursor)}
          <span class="cell" style={square(cursor, 1)}>
            {shape}
          </span>
        </>
      );
    }
    const { cell, picked } = chooser;
    const choices = choicesAt(setup, hud, cell);
    // Until something is picked, a tower shows the range that it has.
    const shown = choices[picked ?? (towerAt(hud, cell) ? 1 : -1)];
    return (
      <>
        {shown && <span class="range" style={square(cell, 2 * shown.range)} />}
        <span class="cell" style={square(cell, 1)}>
          {shown?.does === "build" && <Sprite name={towerSprite(shown.kind, 1)} />}
          {shape}
        </span>
      </>
    );
  }

  /** A tap is most likely that of the player whose bar is nearest. */
  function tap(event: PointerEvent): void {
    const [x, y] = placeOf(event);
    controller.tap(x, y, (player) => {
      const bar = layout.seats[controller.seatOf(player)]?.controlAreas?.both ?? field;
      const across = bar.left + bar.width / 2 - (field.left + x * side);
      return Math.hypot(across, bar.top + bar.height / 2 - (field.top + y * side));
    });
  }

  return (
    <>
      <div
        class="tower-field"
        style={{ ...positioned(field), "--zoom": side / ART_PIXELS_PER_CELL }}
        onPointerDown={(event) => (event.button === 0 ? tap(event) : controller.cancel())}
        onPointerMove={(event) =>
          event.pointerType === "mouse" && setHovered(controller.cellAt(...placeOf(event)))
        }
        onPointerLeave={() => setHovered(null)}
      >
        {hovered !== null && !refusalOfGround(setup.map, hovered, hud.cleared) && (
          <div>
            {!isChoosing && reachOf(hovered)}
            <span class="hovered" style={square(hovered, 1)} />
          </div>
        )}
        {suggested !== undefined && !isChoosing && (
          <span class="suggested" style={square(suggested, 1)}>
            <Icon name="hand" />
          </span>
        )}
        {selections.map((selection, player) => (
          <div key={player} class={`player-${controller.seatOf(player)}`}>
            {marksOf(selection, controller.seatOf(player))}
          </div>
        ))}
      </div>
      {isShared && <Popovers {...shared} {...{ layout, selections, boxOf }} />}
    </>
  );
}
