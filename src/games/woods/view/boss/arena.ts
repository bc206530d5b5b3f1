/** The clearing where Fear is fought: where everything stands, for any width of screen. In pixels. */

import type { Point } from "../../../../shared/geometry.ts";
import { TILE, VIEW } from "../../model/level.ts";
import { FULL } from "../../model/snapshot.ts";
import { Tile } from "../../model/terrain.ts";
import { drawBackdrop } from "../backdrop.ts";
import { type Brush, fill, type Look, type Swatch } from "../brush.ts";
import { marginsOf } from "../margins.ts";
import type { Land } from "../tiles.ts";

export const FLOOR = 11 * TILE;
/** From the middle of one lane to the next, which is the width of the largest rune. */
const RUNE_ROOM = 28;
const LOWEST_LANE = FLOOR - 42;

/** Each phase is fought this much deeper into the wood, and in a hotter light. */
const PHASE_DEPTH = 700;
const PHASE_LIGHTS: readonly (readonly [colour: Swatch, opacity: number])[] = [
  ["plum", 0.5],
  ["wine", 0.3],
];

export interface Arena {
  fear: Point;
  heroAt(player: number): Point;
  /** The middle of a symbol's rune. `number` counts the symbols, and picks its lane. */
  runeAt(number: number, progress: number): Point;
}

/** `inFlight` is the crossing time over the time between symbols. */
export function layOut(width: number, inFlight: number): Arena {
  const spare = Math.max(width - VIEW.narrowest, 0);
  const fear = { x: 50 + spare * 0.18, y: FLOOR + 4 };
  const front = width - 30 - spare * 0.14;
  const [start, end] = [fear.x + 44, front + 8];
  const lanes = Math.ceil((RUNE_ROOM * inFlight) / (end - start));
  return {
    fear,
    heroAt: (player) => ({ x: front + (player === 0 ? 0 : 17), y: FLOOR }),
    runeAt: (number, progress) => ({
      x: start + ((end - start) * progress) / FULL,
      y: LOWEST_LANE - (lanes === 1 ? 8 : (number % lanes) * RUNE_ROOM),
    }),
  };
}

/** Level ground under the widest screen. */
export function clearing(look: Look): Land {
  const [columns, rows] = [VIEW.widest / TILE + 1, VIEW.height / TILE];
  const cells = Array.from({ length: columns * rows }, (_, cell) =>
    cell >= (FLOOR / TILE) * columns ? Tile.earth : Tile.air,
  );
  return { terrain: { revision: 0, columns, rows, cells }, look, difficulty: "hard" };
}

export function drawClearing(brush: Brush, phase: number): void {
  const light = PHASE_LIGHTS[phase - 1];
  const { above } = marginsOf(brush.painter);
  drawBackdrop(brush, { look: 4, x: phase * PHASE_DEPTH, risen: 0 }, above);
  if (light) tintWood(brush, ...light);
}

export function tintWood(brush: Brush, colour: Swatch, opacity: number): void {
  const { above } = marginsOf(brush.painter);
  fill(brush, colour, [0, -above, brush.painter.width, above + VIEW.height], opacity);
}
