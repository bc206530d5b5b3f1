/** How much of a field the screen shows at once, and whether it must scroll. */

import type { SceneSize } from "../../../main/render/painter.ts";
import type { Size } from "../../../shared/geometry.ts";
import { CELL_PIXELS } from "./pixels.ts";

/** In cells: `whole` is the longest side shown without scrolling, and the rest size the view. */
const ALONE = { whole: 20, window: 16, widest: 24 };
const PAIR = { whole: 24, window: 20, widest: 30 };
const PARTY = { whole: 30, window: 24, widest: 30 };

/** `followed` is how many players the screen is for. */
function limitsFor(followed: number) {
  return followed > 2 ? PARTY : followed > 1 ? PAIR : ALONE;
}

export function scrolls({ width, height }: Size, followed: number): boolean {
  return Math.max(width, height) > limitsFor(followed).whole;
}

/** `level` is in cells. */
export function sceneSizeOf(level: Size, followed: number): SceneSize {
  const { whole, window, widest } = limitsFor(followed);
  const most = scrolls(level, followed) ? window : whole;
  return {
    narrowest: Math.min(level.width, most) * CELL_PIXELS,
    widest: Math.min(level.width, Math.max(most, widest)) * CELL_PIXELS,
    height: Math.min(level.height, most) * CELL_PIXELS,
  };
}
