/**
 * Where everything goes on a device that is only a controller. Its players look at another screen,
 * so the controls are large and nothing is turned: up must be up for everyone.
 */

import { BAR, cornerWidth, type Layout, type LayoutInput, type SeatLayout } from "./layout.ts";
import {
  BOTTOM,
  cut,
  cutShare,
  divide,
  inset,
  LEFT,
  type Rectangle,
  RIGHT,
  TOP,
} from "./rectangle.ts";
import { controlsApart, controlsIn, controlsStacked } from "./seats.ts";

/** Of the case, around everything, and of the plate under each hand. */
const RIM = 4;
export const PLATE_RIM = 9;
/** The column between a player's hands: its share of the width, and its limits. */
const MIDDLE = { share: 0.3, narrowest: 200, widest: 320 };
/** Upright, the controls take this share of what is below the status. */
const CONTROLS_SHARE = { alone: 0.62, pair: 0.8 };
/** Sideways, the width of the logo that is above a pair's controls. */
const LOGO = 120;

export function planController(input: LayoutInput): Layout {
  const { width, height, players, people } = input;
  const screen = inset({ left: 0, top: 0, width, height }, RIM);
  const plan = height >= width ? upright : people === 1 ? betweenHands : sideBySide;
  const { seats, ...shared } = plan(screen, input);
  const others = Array.from({ length: players - people }, () => ({ turns: 0 }));
  return { ...shared, seats: [...seats, ...others] };
}

/** Each person's column: their panel, then their controls. */
function seatsIn(area: Rectangle, input: LayoutInput): SeatLayout[] {
  return divide(area, LEFT, input.people).map((column) => {
    const [panel, plate] = cut(column, TOP, BAR);
    const rest = inset(plate, PLATE_RIM);
    const isNarrow = input.people > 1 && rest.height > rest.width;
    const controlAreas = isNarrow ? controlsStacked(rest, input) : controlsIn(rest, 0, input);
    return { panel, controlAreas, turns: 0 };
  });
}

/** Like a handheld console: the status and the logo above, the controls under the thumbs. */
function upright(screen: Rectangle, input: LayoutInput): Layout {
  const [bar, rest] = cut(screen, TOP, BAR);
  const [pause, status] = cut(bar, RIGHT, cornerWidth(input));
  const [band, field] = cutShare(rest, BOTTOM, CONTROLS_SHARE[input.people > 1 ? "pair" : "alone"]);
  return { field, status, pause, seats: seatsIn(band, input) };
}

/** Like a gamepad: a whole side for each thumb, and everything else between them. */
function betweenHands(screen: Rectangle, input: LayoutInput): Layout {
  const { share, narrowest, widest } = MIDDLE;
  const side = (screen.width - Math.min(Math.max(screen.width * share, narrowest), widest)) / 2;
  const [left, others] = cut(screen, LEFT, side);
  const [right, middle] = cut(others, RIGHT, side);
  const [status, belowStatus] = cut(middle, TOP, BAR);
  const [panel, belowPanel] = cut(belowStatus, TOP, BAR);
  const [pause, field] = cut(belowPanel, BOTTOM, BAR);
  const seat = {
    panel,
    controlAreas: controlsApart(inset(left, PLATE_RIM), inset(right, PLATE_RIM), input),
    turns: 0,
  };
  return { field, status, pause, seats: [seat] };
}

function sideBySide(screen: Rectangle, input: LayoutInput): Layout {
  const [bar, rest] = cut(screen, TOP, BAR);
  const [pause, others] = cut(bar, RIGHT, cornerWidth(input));
  const [field, status] = cut(others, LEFT, LOGO);
  return { field, status, pause, seats: seatsIn(rest, input) };
}
