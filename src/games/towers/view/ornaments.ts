/** Randomly placed bushes, stones and flowers, and wind-blown particles. */

import type { Point } from "../../../shared/geometry.ts";
import { wrap } from "../../../shared/numbers.ts";
import { cellsHolding, centreOf, Ground } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import type { Context } from "./art.ts";

export interface Ornament extends Point {
  cell: number;
  part: "prop" | "flower";
  /** Picks the sprite's frame, in [0, 1). */
  look: number;
}

/** The shares of free cells that have a bush or a stone, and that have flowers. */
const SHARES = { prop: 0.27, flower: 0.27 };
/** Cells from the middle of its own that an ornament may stray. */
const STRAY = 0.2;

const MOTES = 12;
/** Pixels a second at which petals, leaves, snow and embers travel. */
const WINDS: Record<TowerLevel["land"], Point> = {
  pasture: { x: 7, y: 3 },
  orchard: { x: 8, y: 7 },
  pass: { x: -4, y: 11 },
  waste: { x: 2, y: -8 },
  coast: { x: 9, y: -2 },
  snow: { x: 9, y: 13 },
  marsh: { x: 1, y: -2 },
  foundry: { x: -2, y: -12 },
};

export function scatterOrnaments(level: TowerLevel): Ornament[] {
  const stray = () => (Math.random() * 2 - 1) * STRAY;
  return cellsHolding(level, Ground.free).flatMap((cell) => {
    const roll = Math.random();
    if (roll > SHARES.prop + SHARES.flower) return [];
    const { x, y } = centreOf(level, cell);
    const part = roll < SHARES.prop ? "prop" : "flower";
    return [{ cell, part, look: Math.random(), x: x + stray(), y: y + stray() }];
  });
}

export function drawOrnament(context: Context, { land }: TowerLevel, ornament: Ornament): void {
  const { painter, atlas, layout } = context;
  const sprite = `${land}-${ornament.part}` as const;
  const frame = ornament.look * atlas.frameCount(sprite);
  const [, , width, height] = atlas.region(sprite, frame);
  const { x, y } = layout.place(ornament);
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  if (ornament.part === "prop") {
    atlas.place(painter, "shadow-small", 0, left + 1, top + height - 3, 0.18, width);
  }
  atlas.place(painter, sprite, frame, left, top);
}

export function drawMotes({ painter, atlas, layout, time }: Context, { land }: TowerLevel): void {
  const wind = WINDS[land];
  for (let mote = 0; mote < MOTES; mote++) {
    const drifted = time * (0.7 + (mote % 5) * 0.15);
    const x = wrap(mote * 67 + wind.x * drifted + Math.sin(time * 1.3 + mote) * 4, layout.width);
    const y = wrap(mote * mote * 29 + wind.y * drifted, layout.height);
    atlas.place(painter, `${land}-mote`, mote, x, y, 0.85);
  }
}
