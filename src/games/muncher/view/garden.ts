/** Draws a maze's animated scenery: chillies, fruit, the gate, ambient particles and blossom. */

import { cellNoise } from "../../../main/views/ground-tiles.ts";
import type { Point } from "../../../shared/geometry.ts";
import { wrap } from "../../../shared/numbers.ts";
import { Cell } from "../model/cells.ts";
import { type MuncherLevel, THEMES, type Theme } from "../model/level.ts";
import { Flag, FRUITS, type MuncherEntity } from "../model/snapshot.ts";
import { drawGlow } from "./actors.ts";
import type { Context } from "./art.ts";
import { spotsHolding, WALL_RISE } from "./ground.ts";
import { has } from "./poses.ts";
import { middleOf, sizeOf } from "./positions.ts";

/** How many things drift over each garden, and how many pixels a second across and down. */
const MOTES: Record<Theme, { count: number; across: number; down: number }> = {
  hedge: { count: 9, across: 3, down: -2 },
  pumpkin: { count: 9, across: 13, down: 9 },
  greenhouse: { count: 12, across: 1, down: -4 },
  frost: { count: 22, across: 4, down: 14 },
  rooftop: { count: 10, across: 22, down: 2 },
};

/** Pixels a second at which blossom spreads, and the frames a second at which each flower opens. */
const BLOSSOM = { speed: 280, rate: 14 };
/** Pixels from the gate within which a keeper has it ajar, and wide open. */
const GATE_REACH = [15, 11];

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
  const nearest = Math.min(...keepers.map(({ x, y }) => Math.hypot(x - gate.x, y - gate.y)));
  const frame = GATE_REACH.filter((reach) => nearest < reach).length;
  atlas.draw(painter, "door", frame, gate.x, gate.y + 0.5);
}

export function drawMotes(
  { painter, atlas, time }: Context,
  { ground, theme }: MuncherLevel,
): void {
  if (theme === "orchard") return;
  const { count, across, down } = MOTES[theme];
  const { width, height } = sizeOf(ground);
  for (let mote = 0; mote < count; mote++) {
    const roll = (salt: number) => cellNoise({ column: mote, row: 1 }, salt);
    const x = wrap(roll(1) * width + time * across + Math.sin(time * 0.9 + mote) * 7, width);
    const y = wrap(roll(2) * height + time * down * (0.6 + roll(3)), height);
    const opacity = 0.4 + Math.sin(time * 1.7 + mote * 2) * 0.3;
    atlas.draw(painter, "mote", THEMES.indexOf(theme), x, y, opacity);
  }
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
