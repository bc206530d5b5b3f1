/**
 * Simple minds can dither: in a ragged hole, in a traffic jam, beside their goal. An enemy that has
 * got nowhere for too long looks a few cells round itself and takes the shortest way out.
 */

import {
  CELL,
  DIRECTIONS,
  type Direction,
  type Point,
  positionOf,
  separation,
} from "../../../../shared/games/tanks/geometry.ts";
import { hasRoomAt } from "../rules/driving.ts";
import { reachableCrossings } from "../rules/lanes.ts";
import type { Enemy, TankState } from "../state.ts";
import { ticks } from "../units.ts";
import { nextStop } from "./ways.ts";

/** Getting this far from the anchor counts as getting somewhere. */
const PROGRESS = 1.5 * CELL;
const SEARCH_STEPS = 8;

export function watchProgress(enemy: Enemy): void {
  enemy.lingered++;
  if (separation(enemy, enemy.anchor) >= PROGRESS) dropAnchor(enemy);
}

function dropAnchor(enemy: Enemy): void {
  enemy.anchor = positionOf(enemy);
  enemy.lingered = 0;
}

/** Null while the enemy is doing well enough by itself. */
export function breakOut(state: TankState, enemy: Enemy): Direction | null {
  if (enemy.lingered < ticks(state.setup.tuning.mind.patience)) return null;
  const firstSteps = DIRECTIONS.flatMap((direction) => {
    const stop = nextStop(state, enemy, direction);
    return stop ? [{ ...stop, direction }] : [];
  });
  const progressAt = (place: Point) => Math.min(separation(place, enemy.anchor), PROGRESS);
  const places = reachableCrossings(firstSteps, SEARCH_STEPS, (place) =>
    hasRoomAt(state, place, enemy),
  );
  const furthest = Math.max(...places.map(progressAt));
  if (furthest <= progressAt(enemy)) {
    // It is at the far end of a pocket, so the way out, if one opens, is measured from here.
    enemy.anchor = positionOf(enemy);
    return null;
  }
  enemy.detour = null;
  return places.find((place) => progressAt(place) === furthest)?.direction ?? null;
}
