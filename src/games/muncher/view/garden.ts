/** Draws a maze's animated scenery: chillies, fruit, the gate and blossom. */

import { cellNoise } from "../../../main/views/ground-tiles.ts";
import { distance, type Point } from "../../../shared/geometry.ts";
import { Cell } from "../model/cells.ts";
import type { MuncherLevel } from "../model/level.ts";
import { Flag, FRUITS, type MuncherEntity } from "../model/snapshot.ts";
import { drawGlow } from "./actors.ts";
import type { Context } from "./art.ts";
import { spotsHolding, WALL_RISE } from "./ground.ts";
import { has } from "./poses.ts";
import { middleOf } from "./positions.ts";

/** Pixels a second at which blossom spreads, and the frames a second at which each flower opens. */
const BLOSSOM = { speed: 280, rate: 14 };
/** Pixels from the gate within which a keeper has it ajar, and wide open. */
const GATE_REACH = { ajar: 15, open: 11 };

export function drawChilli(context: Context, { x, y }: Point): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const sway = isMotionReduced ? 0 : Math.sin(time * 5);
  drawGlow(context, x, y, 2);
  atlas.stand(painter, "chilli", 0, x, y + 7 - sway, { stretch: 1 + sway * 0.06 });
  const rise = (time * 1.2 + x * 0.37 + y * 0.11) % 1;
  atlas.draw(painter, "ember", rise * 5, x - 3 + Math.sin(rise * 7) * 2, y - 3 - rise * 10);
}

export function drawStraySeed(context: Context, { x, y }: Point): void {
  const { painter, atlas, time, isMotionReduced } = context;
  if (isMotionReduced) drawGlow(context, x, y, 2);
  else atlas.draw(painter, "pop", 0, x, y, 0.7 + Math.sin(time * 5 + x + y) * 0.3);
  atlas.draw(painter, "seed", 0, x, y);
}

export function drawFruit(
  { painter, atlas, time, isMotionReduced }: Context,
  fruit: MuncherEntity,
): void {
  const { x, y, age, variant } = fruit;
  const hop = Math.abs(Math.sin(time * 4)) * 2 + Math.max(12 - age, 0);
  const fading = isMotionReduced ? 0.6 : 0.65 + Math.sin(time * 14) * 0.3;
  const opacity = has(fruit, Flag.expiring) ? fading : 1;
  atlas.stand(painter, `fruit-${FRUITS[variant] ?? FRUITS[0]}`, 0, x, y + 7 - hop, { opacity });
  atlas.draw(painter, "sparkle", time * 7, x + 6, y - 7 - hop);
}

export function drawGate(
  { painter, atlas }: Context,
  gate: Point,
  keepers: readonly Point[],
): void {
  let nearest = Infinity;
  for (const keeper of keepers) nearest = Math.min(nearest, distance(keeper, gate));
  const frame = Number(nearest < GATE_REACH.ajar) + Number(nearest < GATE_REACH.open);
  atlas.draw(painter, "door", frame, gate.x, gate.y + 0.5);
}

/** Where flowers open when the maze is cleared. */
export function findBuds({ ground }: MuncherLevel): Point[] {
  return spotsHolding(ground, Cell.wall).map((spot) => {
    const { x, y } = middleOf(spot);
    return { x: x + cellNoise(spot, 11) * 4 - 2, y: y - WALL_RISE + cellNoise(spot, 12) * 2 - 1 };
  });
}

/** Flowers open on the walls in a wave that started at `origin`, `age` seconds ago. */
export function drawBlossom(
  context: Context,
  buds: readonly Point[],
  origin: Point,
  age: number,
): void {
  const { painter, atlas } = context;
  for (const [index, { x, y }] of buds.entries()) {
    const opened = age - Math.hypot(x - origin.x, y - origin.y) / BLOSSOM.speed;
    if (opened < 0) continue;
    const sprite = (["bloom", "pink-bloom", "gold-bloom"] as const)[index % 3] ?? "bloom";
    const frame = Math.min(opened * BLOSSOM.rate, atlas.frameCount(sprite) - 1);
    atlas.draw(painter, sprite, frame, x, y);
  }
}
