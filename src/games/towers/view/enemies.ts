/**
 * Draws enemies, in art pixels. A walk cycle follows the distance walked rather than the clock, so
 * feet never slide, and an enemy that is held still stands still.
 */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { ENEMY_KINDS, type EnemyKind } from "../model/kinds.ts";
import { FULL, type TowerEntity } from "../model/snapshot.ts";
import type { Context, Sprite } from "./art.ts";
import { drawSmoke } from "./buildings.ts";
import { ENEMY_STYLES } from "./enemy-styles.ts";
import { CELL_PIXELS } from "./layout.ts";

/** The frames of the swatch, which is stretched to make bars. */
const Swatch = { ink: 0, healthy: 1, hurt: 2, dying: 3, lost: 4 };
/** Cells from its gate at which an enemy has grown to its full size. */
const EMERGING = 0.45;

interface EnemyPose {
  kind: EnemyKind;
  facing: "right" | "down" | "up";
  /** -1 mirrors it. */
  mirror: number;
  frame: number;
  /** Where it meets the ground, and the bottom of its sprite. */
  ground: Point;
  bottom: number;
  /** From 0 inside its gate to 1 clear of it. */
  emerged: number;
  health: number;
  isStruck: boolean;
}

export function poseEnemy(
  { layout }: Context,
  enemy: TowerEntity,
  gates: readonly Point[],
  isStruck: boolean,
): EnemyPose {
  const kind = ENEMY_KINDS[enemy.variant] ?? "normal";
  const { framesACell, tread, altitude, stray } = ENEMY_STYLES[kind];
  const { x, y } = layout.placeEntity(enemy);
  const heading = layout.headingOf(enemy);
  const facing = Math.abs(heading.x) > 0.5 ? "right" : heading.y > 0 ? "down" : "up";
  const walked = (x * heading.x + y * heading.y + layout.width + layout.height) / CELL_PIXELS;
  const aside = (((enemy.id * 7) % 5) / 2 - 1) * stray;
  const ground = { x: x + aside, y: y + tread + aside / 2 };
  const hover = altitude && altitude + Math.sin(((x + y) / CELL_PIXELS) * 3 + enemy.id);
  let fromGate = EMERGING;
  for (const gate of gates) {
    const gap = Math.abs(enemy.x / FULL - gate.x) + Math.abs(enemy.y / FULL - gate.y);
    fromGate = Math.min(fromGate, gap);
  }
  const emerged = fromGate / EMERGING;
  return {
    kind,
    facing,
    mirror: heading.x < -0.5 ? -1 : 1,
    frame: walked * framesACell + enemy.id * 3,
    ground,
    bottom: ground.y - hover * emerged,
    emerged,
    health: enemy.health / FULL,
    isStruck,
  };
}

export function drawEnemyShadow({ painter, atlas }: Context, pose: EnemyPose): void {
  const { x, y } = pose.ground;
  atlas.draw(painter, ENEMY_STYLES[pose.kind].shadow, 0, x + 0.5, y - 1.5, 0.25 * pose.emerged);
}

export function drawEnemy(context: Context, pose: EnemyPose): void {
  const { painter, atlas } = context;
  const { kind, facing, mirror, frame, ground, bottom, emerged } = pose;
  const walking = `walk-${kind}-${facing}` as const;
  const size = 0.5 + emerged / 2;
  const region = atlas.region(walking);
  const width = region[2] * size;
  const height = region[3] * size;
  const left = ground.x - width / 2;
  const top = bottom - height;
  atlas.place(painter, walking, frame, left, top, Math.min(emerged * 3, 1), width * mirror, height);
  if (pose.isStruck) {
    const glare = kind === "boss" ? 0.45 : 0.9;
    const struck = `struck-${kind}-${facing}` as const;
    atlas.place(painter, struck, frame, left, top, glare, width * mirror, height);
  }
  if (kind === "boss" && emerged === 1) {
    drawSmoke(context, "soot", { x: ground.x - 8 * mirror, y: top + 3 }, frame / 8);
  }
}

export function drawHealthBar({ painter, atlas }: Context, pose: EnemyPose): void {
  const { kind, health, ground, bottom } = pose;
  const isBoss = kind === "boss";
  if (health >= 1 && !(isBoss && pose.emerged === 1)) return;
  const [width, height] = [ENEMY_STYLES[kind].barWidth, isBoss ? 3 : 1];
  const left = ground.x - width / 2;
  const top = Math.max(bottom - atlas.region(`walk-${kind}-down`)[3] - height - 1, 1);
  const bar = (swatch: number, length: number, margin = 0) => {
    const region = atlas.region("swatch", swatch);
    // The middle pixel of a swatch can be stretched without catching its neighbours.
    const middle = [region[0] + 1, region[1] + 1, 1, 1] as const;
    painter.draw(
      atlas.picture,
      middle,
      left - margin,
      top - margin,
      1,
      length + 2 * margin,
      height + 2 * margin,
    );
  };
  const tone = health > 0.55 ? Swatch.healthy : health > 0.25 ? Swatch.hurt : Swatch.dying;
  bar(Swatch.ink, width, 1);
  if (isBoss) bar(Swatch.lost, width);
  bar(tone, clamp(Math.round(width * health), 1, width));
}
