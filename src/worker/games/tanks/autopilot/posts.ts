/**
 * A post is a crossing from which to shoot an enemy: where it is now, or further along its way.
 * Its cost is roughly the ticks until the hit, with more for whatever makes a hit less likely.
 */

import {
  DIRECTIONS,
  type Direction,
  HALF_CELL,
  turned,
} from "../../../../shared/games/tanks/geometry.ts";
import { Flag } from "../../../../shared/games/tanks/snapshot.ts";
import { STOPS_BULLETS, STOPS_TANKS, Tile } from "../../../../shared/games/tanks/terrain.ts";
import { NEVER } from "./forecast.ts";
import { crossingAt, neighbour, type Search, tilesBeyond } from "./search.ts";
import type { SeenTank, Sight } from "./sight.ts";

/** Half cells: how far an enemy's way is followed, and the longest and the best range. */
const LONGEST_LEAD = 8;
const LONGEST_RANGE = 16;
const SAFE_RANGE = 4;
/** Ticks. */
const TOO_CLOSE = 8;
const THROUGH_BRICK = 30;
const TOWARD_FORT = 25;
/** The costs of each tick of flight, and of each tick by which the shot would come too late. */
const FLIGHT_WEIGHT = 0.6;
const LATENESS_WEIGHT = 1;

export interface Post {
  crossing: number;
  facing: Direction;
  enemy: SeenTank;
  /** The crossing at which the enemy is to be hit. */
  mark: number;
  cost: number;
}

export function forEachPost(
  sight: Sight,
  routes: Search,
  enemy: SeenTank,
  visit: (crossing: number, facing: Direction, mark: number, cost: number) => void,
): void {
  const { terrain, self } = sight;
  const lead = enemy.flags & Flag.moving ? LONGEST_LEAD : 0;
  let mark = crossingAt(terrain, enemy);
  for (let step = 0; step <= lead; step++) {
    const due = (step * HALF_CELL) / enemy.speed;
    for (const outward of DIRECTIONS) {
      const facing = turned(outward, 2);
      const isAlong = lead > 0 && (outward & 1) === (enemy.direction & 1);
      if (isAlong && step > 0) continue;
      const isRisky = facesFort(sight, mark, facing);
      let [crossing, walls] = [mark, 0];
      for (let range = 1; range <= LONGEST_RANGE; range++) {
        const tiles = tilesBeyond(terrain, crossing, outward);
        crossing = neighbour(terrain, crossing, outward);
        if (tiles & STOPS_BULLETS & ~Tile.brick || (tiles & Tile.brick && tiles & Tile.fort)) break;
        if (tiles & Tile.brick) walls += THROUGH_BRICK;
        if (range < 2 || routes.costTo(crossing) === NEVER) continue;
        const flight = ((range - 1.5) * HALF_CELL) / self.bulletSpeed;
        const ready = routes.costTo(crossing) + flight + walls;
        const isMet = isAlong && outward === enemy.direction;
        const late = Math.max(ready - due, 0) * (lead === 0 || isAlong ? (isMet ? 0 : 0.5) : 1);
        const cost =
          Math.max(ready, due) +
          late * LATENESS_WEIGHT +
          flight * FLIGHT_WEIGHT +
          walls +
          Math.max(SAFE_RANGE - range, 0) * TOO_CLOSE +
          (isRisky ? TOWARD_FORT * range : 0);
        visit(crossing, facing, mark, cost);
      }
    }
    if (tilesBeyond(terrain, mark, enemy.direction) & STOPS_TANKS) return;
    mark = neighbour(terrain, mark, enemy.direction);
  }
}

/** Whether a shot that missed its mark would fly on into the eagle or its wall. */
function facesFort({ terrain }: Sight, mark: number, direction: Direction): boolean {
  let crossing = mark;
  for (let range = 0; range < 2 * LONGEST_RANGE; range++) {
    const tiles = tilesBeyond(terrain, crossing, direction);
    if (tiles & STOPS_BULLETS) return (tiles & (Tile.fort | Tile.eagle)) !== 0;
    crossing = neighbour(terrain, crossing, direction);
  }
  return false;
}
