/** A barrier is a row of bollards that rise from the road, with a signal beside it. */

import { distance, type Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { BARRIERS, cellsHolding, centreOf, type Field } from "../model/ground.ts";
import { AIRCRAFT, ENEMY_KINDS } from "../model/kinds.ts";
import { EntityType, FULL, type TowerEntity } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import { CELL_PIXELS } from "./layout.ts";

export interface Barrier extends Point {
  /** The route on which it is open. */
  route: number;
}

export interface BarrierState {
  route: number;
  /** Seconds since the barriers changed. */
  sinceSwitch: number;
  /** Whether they change with the next wave. */
  isSwitching: boolean;
  entities: readonly TowerEntity[];
}

const RISE_SECONDS = 0.4;
/** Bollards are right down for a walker within `down` cells, and right up beyond `up`. */
const GIVING_WAY = { down: 0.6, up: 0.9 };
/** Pixels from the middle of the road. */
const BOLLARDS = [-4, 0, 4];
const Signal = { open: 0, closed: 1, changing: 2 } as const;

export function findBarriers(field: Field): Barrier[] {
  return BARRIERS.flatMap((ground, route) =>
    cellsHolding(field, ground).map((cell) => ({ ...centreOf(field, cell), route })),
  );
}

/** From 0, sunk, to 1. A closed barrier lets by the walkers of an earlier wave, who keep their route. */
export function barrierHeight(
  barrier: Barrier,
  { route, sinceSwitch, entities }: BarrierState,
): number {
  const moved = Math.min(sinceSwitch / RISE_SECONDS, 1);
  let height = barrier.route === route ? 1 - moved : moved;
  for (const { type, variant, x, y } of entities) {
    if (height === 0) break;
    if (type !== EntityType.enemy) continue;
    const away = distance(barrier, { x: x / FULL, y: y / FULL });
    if (away >= GIVING_WAY.up || AIRCRAFT.some((kind) => kind === ENEMY_KINDS[variant])) continue;
    height = clamp((away - GIVING_WAY.down) / (GIVING_WAY.up - GIVING_WAY.down), 0, height);
  }
  return height;
}

export function drawBarrier(context: Context, barrier: Barrier, state: BarrierState): void {
  const { painter, atlas, layout, time, isMotionReduced } = context;
  const { x, y } = layout.place(barrier);
  const sides = layout.roadSides(Math.floor(x / CELL_PIXELS), Math.floor(y / CELL_PIXELS));
  const runsDown = (sides & 0b0101) === 0b0101;
  atlas.draw(painter, "sill", runsDown ? 0 : 1, x, y);

  const isOpen = barrier.route === state.route;
  const isBlinking = state.isSwitching && (isMotionReduced || time % 1 < 0.5);
  const steady = isOpen ? Signal.open : Signal.closed;
  const [right, down] = runsDown ? [-9, 3] : [0, -7];
  atlas.stand(painter, "signal", isBlinking ? Signal.changing : steady, x + right, y + down);

  const height = barrierHeight(barrier, state);
  const risen = Math.round(height * atlas.frameCount("bollard"));
  if (risen === 0) return;
  for (const aside of BOLLARDS) {
    const [footX, footY] = runsDown ? [x + aside, y + 2] : [x + aside / 2, y + 3 + aside];
    atlas.stand(painter, "bollard", risen - 1, footX, footY);
  }
  atlas.draw(painter, "no-entry", 0, x, y + 1 - risen / 2, height);
}

/** Over the barrier that the next wave will come through. */
export function drawWarning(context: Context, barrier: Barrier): void {
  const { painter, atlas, layout, time, isMotionReduced } = context;
  const { x, y } = layout.place(barrier);
  const hop = isMotionReduced ? 0 : Math.abs(Math.sin(time * 4)) * 3;
  atlas.stand(painter, "warning", 0, x, Math.max(y - 7, 13) - hop);
}
