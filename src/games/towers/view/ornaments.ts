/** What stands on the cells where towers are built: bushes, stones and flowers, and obstacles. */

import { cellNoise } from "../../../main/views/ground-tiles.ts";
import type { Point } from "../../../shared/geometry.ts";
import { cellsHolding, centreOf, Ground } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import type { Context, Sprite } from "./art.ts";
import { decorOf } from "./decors.ts";

export interface Ornament extends Point {
  cell: number;
  sprite: Sprite;
  /** Picks the sprite's frame, in [0, 1). */
  look: number;
  /** The opacity of its shadow. */
  shadow: number;
}

/** The shares of free cells that have a bush or a stone, and that have flowers. */
const SHARES = { prop: 0.27, flower: 0.27 };
/** Cells from the middle of its own that an ornament may stray. */
const STRAY = 0.2;

/** A level always gets the same ones. */
export function scatterOrnaments(level: TowerLevel): Ornament[] {
  const { name } = decorOf(level);
  const free = cellsHolding(level, Ground.free);
  const roll = (cell: number, salt: number) => cellNoise({ column: cell, row: free.length }, salt);
  const ornaments = free.flatMap((cell): Ornament[] => {
    if (roll(cell, 0) > SHARES.prop + SHARES.flower) return [];
    const isProp = roll(cell, 0) < SHARES.prop;
    const stray = (salt: number) => (roll(cell, salt) * 2 - 1) * STRAY;
    const { x, y } = centreOf(level, cell);
    const sprite = `${name}-${isProp ? "prop" : "flower"}` as const;
    return [
      {
        cell,
        sprite,
        look: roll(cell, 1),
        shadow: isProp ? 0.18 : 0,
        x: x + stray(2),
        y: y + stray(3),
      },
    ];
  });
  const obstacles = cellsHolding(level, Ground.obstacle).map(
    (cell): Ornament => ({
      ...centreOf(level, cell),
      cell,
      sprite: `${level.land}-obstacle`,
      look: roll(cell, 1),
      shadow: 0.3,
    }),
  );
  return [...ornaments, ...obstacles];
}

export function drawOrnament({ painter, atlas, layout }: Context, ornament: Ornament): void {
  const { sprite, look, shadow } = ornament;
  const frame = look * atlas.frameCount(sprite);
  const [, , width, height] = atlas.region(sprite, frame);
  const { x, y } = layout.place(ornament);
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  if (shadow) atlas.place(painter, "shadow-small", 0, left + 1, top + height - 3, shadow, width);
  atlas.place(painter, sprite, frame, left, top);
}
