/** Divides a player's part of the screen among their panel, stick and buttons. */

import { type ControlAreas, isTablet, type LayoutInput, type SeatLayout } from "./layout.ts";
import { BOTTOM, cut, cutShare, LEFT, type Rectangle, RIGHT, TOP } from "./rectangle.ts";

export function panelDepth(input: LayoutInput): number {
  return isTablet(input) ? 52 : 36;
}

/** The stick under the player's left hand and the buttons under their right, or the reverse. */
export function controlsIn(area: Rectangle, turns: number, input: LayoutInput): ControlAreas {
  const side = (input.leftHanded ? RIGHT : LEFT) + turns;
  const [stick, buttons] = cutShare(area, side, input.hasManyButtons ? 0.5 : 0.58);
  return { stick, buttons, both: area };
}

export function controlsApart(
  left: Rectangle,
  right: Rectangle,
  { leftHanded }: LayoutInput,
): ControlAreas {
  return leftHanded ? { stick: right, buttons: left } : { stick: left, buttons: right };
}

/** In a narrow column: the buttons above the stick. */
export function controlsStacked(column: Rectangle, input: LayoutInput): ControlAreas {
  const [stick, buttons] = cutShare(column, BOTTOM, input.hasManyButtons ? 0.42 : 0.62);
  return { stick, buttons, both: column };
}

/** At one end of a shared band. The gap keeps one player's buttons away from the other's stick. */
export function controlsAlong(band: Rectangle, player: number, input: LayoutInput): ControlAreas {
  const [own] = cutShare(band, player === 0 ? LEFT : RIGHT, 0.38);
  return controlsIn(own, 0, input);
}

/** A whole seat in a band along an edge: the panel next to the field, then the controls. */
export function seatIn(band: Rectangle, turns: number, input: LayoutInput): SeatLayout {
  const [panel, rest] = cut(band, TOP + turns, panelDepth(input));
  return { panel, controlAreas: controlsIn(rest, turns, input), turns };
}
