/**
 * Where and how an enemy stands on the screen, in art pixels. A walk cycle follows the distance
 * walked rather than the clock, so feet never slide, and an enemy that is held still stands still.
 */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { EnemyKind } from "../model/kinds.ts";
import { FULL, type TowerEntity } from "../model/snapshot.ts";
import type { Facing } from "./enemy-cycles.ts";
import { ENEMY_STYLES, type EnemyStyle, kindOf } from "./enemy-styles.ts";
import { CELL_PIXELS, type Layout } from "./layout.ts";

/** Cells from its gate at which an enemy has grown to its full size. */
const EMERGING = 0.45;
/** A tall enemy whose head would be further off the top of the screen keeps to the road's near side. */
const MAX_OVERHANG = 4;
const MAX_SIDESTEP = 5;

export interface EnemyPose {
  id: number;
  kind: EnemyKind;
  style: EnemyStyle;
  heading: Point;
  facing: Facing;
  /** -1 mirrors it. */
  mirror: number;
  frame: number;
  x: number;
  /** Where it meets the ground, and the bottom of its body. */
  ground: number;
  bottom: number;
  /** From 0 inside its gate to 1 clear of it. */
  emerged: number;
  /** From 0 to 1. */
  health: number;
  shield: number;
  status: number;
}

export function poseEnemy(layout: Layout, enemy: TowerEntity, gates: readonly Point[]): EnemyPose {
  const { id, status } = enemy;
  const kind = kindOf(enemy);
  const style = ENEMY_STYLES[kind];
  const { framesACell, height, tread, altitude, stray } = style;
  const { x, y } = layout.placeEntity(enemy);
  const heading = layout.headingOf(enemy);
  const walked = (x * heading.x + y * heading.y + layout.width + layout.height) / CELL_PIXELS;
  const aside = (((id * 7) % 5) / 2 - 1) * stray;
  const footing = y + tread + aside / 2;
  const ground = clamp(height - MAX_OVERHANG, footing, footing + MAX_SIDESTEP);
  const emerged = gapToGate(enemy, gates) / EMERGING;
  const hover = altitude && altitude + Math.sin(((x + y) / CELL_PIXELS) * 3 + id);
  // An aircraft flies lower along the top of the screen, to stay in sight.
  const headroom = Math.max(ground - height, altitude / 2);
  const isSideways = Math.abs(heading.x) > 0.5;
  return {
    id,
    kind,
    style,
    heading,
    facing: isSideways ? "right" : heading.y > 0 ? "down" : "up",
    mirror: isSideways ? Math.sign(heading.x) : 1,
    frame: walked * framesACell + id * 3,
    x: x + aside,
    ground,
    bottom: ground - Math.min(hover * emerged, headroom),
    emerged,
    health: enemy.health / FULL,
    shield: enemy.shield / FULL,
    status,
  };
}

function gapToGate({ x, y }: TowerEntity, gates: readonly Point[]): number {
  let least = EMERGING;
  for (const gate of gates) {
    least = Math.min(least, Math.abs(x / FULL - gate.x) + Math.abs(y / FULL - gate.y));
  }
  return least;
}
