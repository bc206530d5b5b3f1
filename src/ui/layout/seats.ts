/** Divides a player's part of the screen among their panel, stick and buttons. */

import { type ControlAreas, isTablet, type LayoutInput, type SeatLayout } from "./layout.ts";
import { BOTTOM, cut, cutShare, divide, LEFT, type Rectangle, RIGHT, TOP } from "./rectangle.ts";

const NARROWEST_PANEL = 150;
/** For a column of a large screen, where depth costs the field nothing. */
export const DEEP_PANEL = 76;

export function panelDepth(input: LayoutInput): number {
  return isTablet(input) ? 52 : 36;
}

/**
 * Cuts `count` panels off the top of `area`, and returns them and the rest. Two that do not fit
 * abreast go so all the same, and of more, the first gets a row to itself.
 */
export function cutPanels(area: Rectangle, count: number, depth: number): [Rectangle[], Rectangle] {
  const fits = (abreast: number) => area.width / abreast >= NARROWEST_PANEL;
  const first = count <= 2 || fits(count) ? count : fits(2) ? 2 : 1;
  const rows = [first, count - first].filter((abreast) => abreast > 0);
  const [block, rest] = cut(area, TOP, rows.length * depth);
  const panels = divide(block, TOP, rows.length).flatMap((row, index) =>
    divide(row, LEFT, Math.max(rows[index] ?? 0, first)),
  );
  return [panels.slice(0, count), rest];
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

/** A seat for each panel, none of them turned. The first ones have the controls. */
export function seatsWith(panels: Rectangle[], controls: ControlAreas[] = []): SeatLayout[] {
  return panels.map((panel, player) => ({ panel, controlAreas: controls[player], turns: 0 }));
}

/** Makes up `players` seats: each one that is added takes half of an earlier seat's panel. */
export function sharePanels(seats: SeatLayout[], players: number): SeatLayout[] {
  const added: SeatLayout[] = [];
  const kept = seats.map((seat) => {
    if (!seat.panel || seats.length + added.length >= players) return seat;
    const [panel, other] = cutShare(seat.panel, LEFT + seat.turns, 0.5);
    added.push({ panel: other, turns: seat.turns });
    return { ...seat, panel };
  });
  return [...kept, ...added];
}
