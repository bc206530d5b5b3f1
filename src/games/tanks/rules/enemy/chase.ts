/**
 * Heading for a goal with no route planning, since the goal may be walled in. A blocked enemy
 * follows the wall and counts its turns, and leaves the wall only when they sum to nothing. That
 * count (Pledge's algorithm) is what leads it out of a U-shaped dead end.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { chance } from "../../../../worker/core/random.ts";
import {
  BULLET_RADIUS,
  DIRECTIONS,
  type Direction,
  distanceAhead,
  HALF_CELL,
  moved,
  turned,
} from "../../model/geometry.ts";
import { Tile, tilesUnder } from "../../model/terrain.ts";
import type { Detour, Enemy, TankState } from "../state.ts";
import { turn } from "../steps/driving.ts";
import { mayDig } from "./fire-enemies.ts";
import { isOpen } from "./open-directions.ts";

/** Having turned this far, the enemy is going round the inside of a closed room. */
const FULL_CIRCLE = 4;

export function chase(state: TankState, enemy: Enemy, goal: Point): Direction | null {
  const { detour } = enemy;
  if (detour && detour.turns < FULL_CIRCLE && bringsCloser(enemy, detour.heading, goal)) {
    return followWall(state, enemy, detour);
  }
  enemy.detour = null;

  const heading = preferredDirection(enemy, goal);
  if (isOpen(state, enemy, heading)) return heading;
  const ahead = tilesUnder(state.terrain, moved(enemy, heading, HALF_CELL), BULLET_RADIUS);
  if (ahead & (Tile.brick | Tile.eagle) && mayDig(state, enemy)) {
    turn(state, enemy, heading);
    enemy.digging = true;
    return null;
  }
  enemy.detour = { heading, side: chance(state.random, 0.5) ? 1 : -1, turns: 1 };
  return followWall(state, enemy, enemy.detour);
}

function bringsCloser(enemy: Enemy, direction: Direction, goal: Point): boolean {
  return distanceAhead(enemy, direction, goal) > HALF_CELL / 2;
}

/** It keeps its course until level with the goal, so that it arrives in line for a shot. */
function preferredDirection(enemy: Enemy, goal: Point): Direction {
  if (bringsCloser(enemy, enemy.direction, goal)) return enemy.direction;
  return DIRECTIONS.reduce((best, direction) =>
    distanceAhead(enemy, direction, goal) > distanceAhead(enemy, best, goal) ? direction : best,
  );
}

/** Tries toward the wall, straight on, away from it, and back, in that order. */
function followWall(state: TankState, enemy: Enemy, detour: Detour): Direction | null {
  for (let turns = detour.turns - 1; turns <= detour.turns + 2; turns++) {
    const direction = turned(detour.heading, detour.side * turns);
    if (!isOpen(state, enemy, direction)) continue;
    enemy.detour = turns === 0 ? null : { ...detour, turns };
    return direction;
  }
  return null;
}
