/** Shares out one player's room among their buttons, or among the keys of a keypad. */

import type { ControlAreas, SeatLayout } from "./layout.ts";
import { BOTTOM, cutShare, type Rectangle, RIGHT } from "./rectangle.ts";

export const SMALLEST_CONTROL = 48;
/** Pixels. Controls are never spread further than this, however large the screen. */
const LARGEST_CELL = 130;
const AMPLE_CELL = 76;
const SNUG_STICK = 200;

/** Equal cells in reading order, as near to square as the count allows, centred in the area. */
function grid(area: Rectangle, count: number): Rectangle[] {
  const sideWith = (columns: number) =>
    Math.min(area.width / columns, area.height / Math.ceil(count / columns), LARGEST_CELL);
  const choices = Array.from({ length: count }, (_, index) => count - index);
  // Prefer a full last row to slightly larger cells. Size beyond a thumb's width scores nothing.
  const score = (columns: number) => {
    const side = Math.min(sideWith(columns), AMPLE_CELL);
    return side * (count % columns === 0 && side >= SMALLEST_CONTROL ? 1 : 0.7);
  };
  const columns = choices.reduce((best, next) => (score(next) > score(best) ? next : best), count);
  const rows = Math.ceil(count / columns);
  const width = Math.min(area.width / columns, LARGEST_CELL);
  const height = Math.min(area.height / rows, Math.max(width, SMALLEST_CONTROL), LARGEST_CELL);
  return choices.map((_, index) => ({
    left: area.left + (area.width - columns * width) / 2 + (index % columns) * width,
    top: area.top + (area.height - rows * height) / 2 + Math.floor(index / columns) * height,
    width,
    height,
  }));
}

/** A stick that has no buttons beside it takes their room too. */
export function arrangeStick({ stick, both }: ControlAreas, buttonCount: number): Rectangle {
  return (buttonCount === 0 && both) || stick;
}

/** Where swipes steer too, the stick keeps to the middle of its room and leaves them the rest. */
export function centreForSwipes(room: Rectangle): Rectangle {
  const [width, height] = [Math.min(room.width, SNUG_STICK), Math.min(room.height, SNUG_STICK)];
  const [left, top] = [room.left + (room.width - width) / 2, room.top + (room.height - height) / 2];
  return { left, top, width, height };
}

/** The person whose controls are nearest to a point, which divides the screen among them. */
export function nearestSeat(seats: readonly SeatLayout[], x: number, y: number): number {
  const distances = seats.map(({ controlAreas }) => {
    if (!controlAreas) return Infinity;
    const { left, top, width, height } = controlAreas.both ?? controlAreas.stick;
    return Math.hypot(left + width / 2 - x, top + height / 2 - y);
  });
  return distances.indexOf(Math.min(...distances));
}

export function arrangeKeys({ stick, buttons, both }: ControlAreas, count: number): Rectangle[] {
  if (both) return grid(both, count);
  const [left, right] = stick.left < buttons.left ? [stick, buttons] : [buttons, stick];
  const half = Math.ceil(count / 2);
  return [...grid(left, half), ...grid(right, count - half)];
}

/** The first button is the largest. Where there is no stick, the others take its place. */
export function arrangeButtons(
  controlAreas: ControlAreas,
  count: number,
  hasStick: boolean,
  scale = 1,
): Rectangle[] {
  const { stick, buttons, both } = controlAreas;
  if (count <= 1) return [hasStick ? buttons : (both ?? buttons)].slice(0, count);
  if (!hasStick) return [buttons, ...grid(stick, count - 1)];

  const side = buttons.height > buttons.width ? BOTTOM : RIGHT;
  const [main, rest] = cutShare(buttons, side, 0.58);
  // The lesser buttons keep close to the main one, within a thumb's roll of it.
  const [near] = cutShare(
    rest,
    side,
    Math.min((LARGEST_CELL * scale) / Math.max(rest.width, rest.height), 1),
  );
  const others = grid(near, count - 1);
  const fits = others.every(({ width, height }) => Math.min(width, height) >= SMALLEST_CONTROL);
  return fits ? [main, ...others] : grid(buttons, count).reverse();
}
