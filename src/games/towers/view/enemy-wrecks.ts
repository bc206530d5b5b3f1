/**
 * Draws an enemy's end: its own sprite breaks into pieces. A boss first has death throes of its own.
 * Lengths are art pixels, and times are seconds.
 */

import type { Shake } from "../../../main/render/shake.ts";
import { type Boss, isBoss } from "../model/kinds.ts";
import type { Context } from "./art.ts";
import { drawBody, drawEnemyShadow, FRAME_MARGIN } from "./enemies.ts";
import { CYCLES } from "./enemy-cycles.ts";
import { type EnemyPose, poseEnemy } from "./enemy-pose.ts";
import type { Wreck } from "./enemy-tracker.ts";

/** From a boss's last hit until it bursts. */
export const THROES = 0.85;
/** How far the Phantom Coach has risen by then. */
export const PHANTOM_RISE = 8;
const FLASH = 0.06;

interface Breakage {
  /** How many pieces it breaks into, both across and down. */
  cuts: number;
  seconds: number;
  /** How far the outermost pieces are thrown, and how high. */
  reach: number;
  hop: number;
}

const TROOP: Breakage = { cuts: 2, seconds: 0.5, reach: 7, hop: 8 };
const BOSS: Breakage = { cuts: 5, seconds: 0.7, reach: 22, hop: 16 };

/** How a boss's pose changes as `progress` runs from 0 to 1. */
type Throes = (pose: EnemyPose, progress: number) => Partial<EnemyPose> & { stretch?: number };

const BOSS_THROES: Record<Boss, Throes> = {
  /** The boiler swells. */
  boss: (_, progress) => ({ stretch: 1 - 0.22 * progress ** 2 }),
  /** She spins on her castors. */
  queen: (_, progress) => {
    const turn = Math.floor(progress * (5 + progress * 5)) % 4;
    const facing = turn % 2 ? "right" : turn ? "up" : "down";
    return { facing, mirror: turn === 3 ? -1 : 1 };
  },
  /** He loses his gas, and falls. */
  admiral: ({ bottom, ground }, progress) => ({
    bottom: bottom + (ground - bottom) * progress ** 2,
    stretch: 1 - 0.25 * progress,
  }),
  /** It is drawn up into the air. */
  phantom: ({ bottom }, progress) => ({
    bottom: bottom - PHANTOM_RISE * progress,
    stretch: 1 + 0.35 * progress ** 2,
  }),
  /** His works run wild. */
  clockmaker: ({ frame }, progress) => ({ facing: "down", frame: frame + 30 * progress ** 2 }),
};

export function drawWreck(context: Context, { enemy, born }: Wreck, shake: Shake): void {
  const { layout, time, isMotionReduced } = context;
  const pose = poseEnemy(layout, enemy, []);
  const age = Math.max(time - born, 0);
  if (!isBoss(pose.kind)) {
    if (age < FLASH) drawBody(context, pose, isMotionReduced ? "walk" : "struck", 1);
    else drawPieces(context, pose, TROOP, age - FLASH);
    return;
  }
  const progress = Math.min(age / THROES, 1);
  const { stretch, ...changes } = BOSS_THROES[pose.kind](pose, progress);
  const dying = { ...pose, ...changes };
  if (progress === 1) {
    // A shake cannot be set ahead of its time, and adding the same one again does nothing.
    shake.add(4, born + THROES);
    drawPieces(context, dying, BOSS, age - THROES);
    return;
  }
  drawEnemyShadow(context, pose);
  if (!isMotionReduced) dying.x += Math.sin(age * 60) * (0.5 + progress);
  drawBody(context, dying, "walk", 1, stretch);
  if (!isMotionReduced) drawBody(context, dying, "struck", progress ** 3, stretch);
}

function drawPieces(context: Context, pose: EnemyPose, breakage: Breakage, age: number): void {
  const { cuts, seconds, reach, hop } = breakage;
  const progress = age / seconds;
  if (progress >= 1) return;
  const { painter, atlas } = context;
  const { id, kind, facing, mirror, frame, x, ground, bottom } = pose;
  const [left, top, width, height] = atlas.region(CYCLES[kind][facing].walk, frame);
  const [across, down] = [Math.floor(width / cuts), Math.floor(height / cuts)];
  const opacity = Math.min((1 - progress) * 3, 1);
  for (let piece = 0; piece < cuts * cuts; piece++) {
    const [column, row] = [piece % cuts, Math.floor(piece / cuts)];
    const vigour = 0.7 + ((piece * 7 + id) % 5) * 0.15;
    const outward = ((2 * column) / (cuts - 1) - 1) * reach * vigour * progress * (2 - progress);
    const right = ((column + 0.5) * across - width / 2 + outward) * mirror;
    const start = bottom + FRAME_MARGIN - height + row * down;
    const landing = ground - down + (row - cuts / 2) * 3;
    const y =
      start + (landing - start) * progress ** 2 - hop * vigour * 4 * progress * (1 - progress);
    const region = [left + column * across, top + row * down, across, down] as const;
    painter.draw(atlas.picture, region, x + right - across / 2, y, opacity, across * mirror, down);
  }
}
