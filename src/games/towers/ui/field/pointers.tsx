/** The map's overlay. It takes taps, and holds the marks of every player's selection. */

import "./pointers.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../../shared/geometry.ts";
import type { Layout } from "../../../../ui/layout/layout.ts";
import { positioned } from "../../../../ui/layout/place.tsx";
import { DOUBLE_TAP_TIME } from "../../../../ui/navigation/double-taps.ts";
import { Icon } from "../../../../ui/parts/icon.tsx";
import type { ControllerProps } from "../input/input-controller.ts";
import type { PointerInput } from "../input/pointer-input.ts";
import type { MapGeometry } from "./map-geometry.ts";
import { Reach, SelectionMarks } from "./marks.tsx";

const ART_PIXELS_PER_CELL = 16;

interface PointersProps extends ControllerProps {
  layout: Layout;
  geometry: MapGeometry;
  pointers: PointerInput;
  /** The cell that the tutorial or a card points at. */
  suggested?: number;
  children?: ComponentChildren;
}

export function Pointers(props: PointersProps) {
  const { controller, setup, hud, layout, geometry, pointers, suggested } = props;
  const { field } = layout;
  const { side } = geometry;
  const selections = controller.selections.value;
  const [hovered, setHovered] = useState<number>();
  const pressedAt = useRef(Number.NEGATIVE_INFINITY);
  const isChoosing = selections.some(({ chooser }) => chooser);
  const isAiming = selections.some(({ aim }) => aim);
  const shared = { setup, hud, geometry };

  /** In cells, as the screen shows them. */
  function placeOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return { x: (clientX - left) / side, y: (clientY - top) / side };
  }

  /** A tap is most likely that of the player whose bar is nearest. */
  function press(event: PointerEvent): void {
    const { x, y } = placeOf(event);
    const distanceTo = (player: number) => {
      const bar = layout.seats[controller.seatOf(player)]?.controlAreas?.both ?? field;
      const across = bar.left + bar.width / 2 - (field.left + x * side);
      return Math.hypot(across, bar.top + bar.height / 2 - (field.top + y * side));
    };
    const isRepeat = event.timeStamp - pressedAt.current < DOUBLE_TAP_TIME;
    pressedAt.current = event.timeStamp;
    pointers.down(event.pointerId, { x, y }, distanceTo, isRepeat);
  }

  function move(event: PointerEvent): void {
    const isMouse = event.pointerType === "mouse";
    pointers.move(event.pointerId, placeOf(event), isMouse);
    if (isMouse) setHovered(controller.onMap(placeOf(event))?.cell);
  }

  function leave({ pointerId }: PointerEvent): void {
    pointers.up(pointerId, null);
    setHovered(undefined);
  }

  return (
    <div
      class="tower-field"
      style={{ ...positioned(field), "--zoom": side / ART_PIXELS_PER_CELL }}
      onPointerDown={(event) => (event.button === 0 ? press(event) : pointers.cancel())}
      onPointerMove={move}
      onPointerUp={(event) => pointers.up(event.pointerId, placeOf(event))}
      onPointerLeave={leave}
    >
      {hovered !== undefined && !isAiming && controller.choicesAt(hovered).length > 0 && (
        <div>
          {!isChoosing && <Reach {...shared} cell={hovered} />}
          <span class="hovered" style={geometry.square(hovered)} />
        </div>
      )}
      {suggested !== undefined && !isChoosing && !isAiming && (
        <span class="suggested" style={geometry.square(suggested)}>
          {controller.choicesAt(suggested).length > 0 && <Icon name="hand" />}
        </span>
      )}
      {selections.map((selection, player) => (
        <div key={player} class={`player-${controller.seatOf(player)}`}>
          <SelectionMarks {...shared} selection={selection} seat={controller.seatOf(player)} />
        </div>
      ))}
      {props.children}
    </div>
  );
}
