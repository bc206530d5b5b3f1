/** The boss arena's layout for any screen width, in pixels. */

import type { Point } from "../../../../shared/geometry.ts";
import { TILE, VIEW } from "../../model/level.ts";
import { FULL } from "../../model/snapshot.ts";
import { Tile } from "../../model/terrain.ts";
import { drawBackdrop } from "../backdrop.ts";
import { type Context, fill, type Swatch, type Theme } from "../context.ts";
import { marginsOf } from "../margins.ts";
import type { Tilemap } from "../tiles.ts";

export const FLOOR = 11 * TILE;
/** The spacing of lanes, equal to the size of the largest rune. */
const RUNE_ROOM = 28;
const HERO_GAP = 17;
const LOWEST_LANE = FLOOR - 42;

/** The backdrop scrolls this far for each phase, and gets a redder tint. */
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
export function layOutArena(width: number, inFlight: number, players = 1): Arena {
  const spare = Math.max(width - VIEW.narrowest, 0);
  const fear = { x: 50 + spare * 0.18, y: FLOOR + 4 };
  const front = width - 30 - spare * 0.14;
  const [start, end] = [fear.x + 44, front + 8];
  const lanes = Math.ceil((RUNE_ROOM * inFlight) / (end - start));
  // A party lines up towards Fear, since there is room for only one behind the front.
  const last = front + (players > 1 ? HERO_GAP : 0);
  return {
    fear,
    heroAt: (player) => ({ x: last - (players - 1 - player) * HERO_GAP, y: FLOOR }),
    runeAt: (number, progress) => ({
      x: start + ((end - start) * progress) / FULL,
      y: LOWEST_LANE - (lanes === 1 ? 8 : (number % lanes) * RUNE_ROOM),
    }),
  };
}

/** Level ground under the widest screen. */
export function arenaTilemap(theme: Theme): Tilemap {
  const [columns, rows] = [VIEW.widest / TILE + 1, VIEW.height / TILE];
  const cells = Array.from({ length: columns * rows }, (_, cell) =>
    cell >= (FLOOR / TILE) * columns ? Tile.earth : Tile.air,
  );
  return { terrain: { revision: 0, columns, rows, cells }, theme, difficulty: "hard" };
}

export function drawClearing(context: Context, phase: number): void {
  const light = PHASE_LIGHTS[phase - 1];
  const { above } = marginsOf(context.painter);
  drawBackdrop(context, { theme: 4, x: phase * PHASE_DEPTH, risen: 0 }, above);
  if (light) tintWood(context, ...light);
}

export function tintWood(context: Context, colour: Swatch, opacity: number): void {
  const { above } = marginsOf(context.painter);
  fill(context, colour, [0, -above, context.painter.width, above + VIEW.height], opacity);
}
