/** Draws an enemy's body and shadow, and what a boss trails. Lengths are art pixels. */

import { type EnemyKind, isBoss } from "../model/kinds.ts";
import { Status } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import { drawSmoke } from "./buildings.ts";
import { CYCLES, type Look } from "./enemy-cycles.ts";
import type { EnemyPose } from "./enemy-pose.ts";

/** The clear border round each frame, in which the veiled look has its rim. */
export const FRAME_MARGIN = 1;
/** How far behind a sprinter each of its afterimages is, and how opaque. */
const AFTERIMAGES = [
  { behind: 10, opacity: 0.18 },
  { behind: 5, opacity: 0.36 },
];

export function drawEnemyShadow({ painter, atlas }: Context, pose: EnemyPose): void {
  const { style, status, x, ground, emerged } = pose;
  const opacity = status & Status.hidden ? 0.1 : style.altitude ? 0.34 : 0.25;
  atlas.draw(painter, style.shadow, 0, x + 0.5, ground - 1.5, opacity * emerged);
}

export function drawEnemy(context: Context, pose: EnemyPose, isStruck: boolean): void {
  const { kind, status, heading, x, bottom, emerged } = pose;
  if (status & Status.sprinting) {
    for (const { behind, opacity } of AFTERIMAGES) {
      const trailing = { ...pose, x: x - heading.x * behind, bottom: bottom - heading.y * behind };
      drawBody(context, trailing, "walk", opacity * emerged);
    }
  }
  if (status & Status.hidden) drawBody(context, pose, "veiled", shimmer(context, pose));
  else drawBody(context, pose, status & (Status.chilled | Status.frozen) ? "chilled" : "walk", 1);
  if (isStruck) drawBody(context, pose, "struck", isBoss(kind) ? 0.35 : 0.8);
  if (emerged === 1) TRAILS[kind]?.(context, pose);
}

/** `stretch` multiplies its height, and divides its width. */
export function drawBody(
  { painter, atlas }: Context,
  { kind, facing, mirror, frame, x, bottom, emerged }: EnemyPose,
  look: Look,
  opacity: number,
  stretch = 1,
): void {
  const region = atlas.region(CYCLES[kind][facing][look], frame);
  const size = 0.5 + emerged / 2;
  const width = (region[2] * size) / stretch;
  const height = region[3] * size * stretch;
  const top = bottom + FRAME_MARGIN - height;
  const shown = Math.min(emerged * 3, 1) * opacity;
  painter.draw(atlas.picture, region, x - width / 2, top, shown, width * mirror, height);
}

function shimmer({ time, isMotionReduced }: Context, { id }: EnemyPose): number {
  return isMotionReduced ? 0.75 : 0.75 + 0.13 * Math.sin(time * 4 + id);
}

const TRAILS: Partial<Record<EnemyKind, (context: Context, pose: EnemyPose) => void>> = {
  boss(context, { x, bottom, mirror, frame }) {
    drawSmoke(context, "soot", { x: x - 8 * mirror, y: bottom - 28 }, frame / 8);
  },
  admiral(context, { x, bottom, mirror, facing, frame }) {
    const exhausts = facing === "right" ? [-15 * mirror] : [-18, 18];
    for (const right of exhausts) {
      drawSmoke(context, "steam", { x: x + right, y: bottom - 18 }, frame / 12);
    }
  },
  phantom({ painter, atlas }, { x, bottom, frame }) {
    for (const wisp of [0, 1, 2]) {
      const angle = frame / 5 + (wisp * 2 * Math.PI) / 3;
      const [right, down] = [Math.cos(angle) * 24, Math.sin(angle) * 16 - 13];
      atlas.draw(painter, "ghost-flame", frame + wisp, x + right, bottom + down, 0.85);
    }
  },
  clockmaker(context, { x, bottom, mirror, frame }) {
    drawSmoke(context, "steam", { x: x + mirror, y: bottom - 42 }, frame / 10);
  },
};
