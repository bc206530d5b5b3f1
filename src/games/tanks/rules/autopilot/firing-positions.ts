/**
 * A firing position is a crossing from which to shoot an enemy, where it is now or further along
 * its path. Its cost is roughly the ticks until the hit, plus penalties for a likely miss.
 */

import {
  DIRECTIONS,
  type Direction,
  HALF_CELL,
  isVertical,
  separation,
  turned,
} from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { STOPS_BULLETS, STOPS_TANKS, Tile } from "../../model/terrain.ts";
import { TANK_WIDTH } from "../reach.ts";
import { NEVER } from "./course.ts";
import { crossingAt, neighbour, placeOf, type Search, tilesBeyond } from "./search.ts";
import type { FieldView, SeenTank } from "./world-view.ts";

/** Half cells: how far an enemy's way is followed, and the ranges at which it is shot. */
const LONGEST_LEAD = 8;
const SHORTEST_RANGE = 2;
const SAFE_RANGE = 4;
const LONGEST_RANGE = 16;
/** Half cells that a bullet need not fly, for the gun's length and the enemy's width. */
const HEAD_START = 1.5;
/** Ticks, for each half cell too close, each layer of brick, and each half cell of range. */
const TOO_CLOSE = 8;
const THROUGH_BRICK = 30;
const TOWARD_FORT = 25;
/** Ticks, for arriving with its back to the enemy. */
const ABOUT_TURN = 12;
/** The extra cost of each tick of flight, and of each tick by which the shot would come late. */
const FLIGHT_WEIGHT = 0.6;
const LATENESS_WEIGHT = { oncoming: 0, receding: 0.5, passing: 1 };

/** `aimPoint` is the crossing at which the enemy is to be hit. */
type PositionVisitor = (
  crossing: number,
  facing: Direction,
  aimPoint: number,
  cost: number,
) => void;

export function forEachFiringPosition(
  world: FieldView,
  routes: Search,
  enemy: SeenTank,
  visit: PositionVisitor,
): void {
  const { terrain, self, partners } = world;
  const isMoving = (enemy.flags & Flag.moving) !== 0;

  const visitLine = (aimPoint: number, facing: Direction, due: number, lateness: number) => {
    const outward = turned(facing, 2);
    const risk = facesFort(world, aimPoint, facing) ? TOWARD_FORT : 0;
    let [crossing, digging] = [aimPoint, 0];
    for (let range = 1; range <= LONGEST_RANGE; range++) {
      const tiles = tilesBeyond(terrain, crossing, outward);
      if (tiles & STOPS_BULLETS & ~Tile.brick || (tiles & Tile.brick && tiles & Tile.fort)) return;
      if (tiles & Tile.brick) digging += THROUGH_BRICK;
      crossing = neighbour(terrain, crossing, outward);
      const place = placeOf(terrain, crossing);
      if (partners.some((partner) => separation(partner, place) < TANK_WIDTH)) return;
      if (range < SHORTEST_RANGE || routes.costTo(crossing) === NEVER) continue;
      const flight = ((range - HEAD_START) * HALF_CELL) / self.bulletSpeed;
      const turning = routes.arrivalAt(crossing) === outward ? ABOUT_TURN : 0;
      const ready = routes.costTo(crossing) + turning + digging + flight;
      const doubt = Math.max(ready - due, 0) * lateness + flight * FLIGHT_WEIGHT + digging;
      const danger = Math.max(SAFE_RANGE - range, 0) * TOO_CLOSE + risk * range;
      visit(crossing, facing, aimPoint, Math.max(ready, due) + doubt + danger);
    }
  };

  let aimPoint = crossingAt(terrain, enemy);
  for (let lead = 0; lead <= (isMoving ? LONGEST_LEAD : 0); lead++) {
    for (const facing of DIRECTIONS) {
      const isAcross = isVertical(facing) !== isVertical(enemy.direction);
      if (lead > 0 && !isAcross) continue;
      const along = facing === enemy.direction || !isMoving ? "receding" : "oncoming";
      const lateness = LATENESS_WEIGHT[isMoving && isAcross ? "passing" : along];
      visitLine(aimPoint, facing, (lead * HALF_CELL) / enemy.speed, lateness);
    }
    if (tilesBeyond(terrain, aimPoint, enemy.direction) & STOPS_TANKS) return;
    aimPoint = neighbour(terrain, aimPoint, enemy.direction);
  }
}

/** Whether a shot that missed its mark would fly on into the eagle or its wall. */
function facesFort({ terrain }: FieldView, aimPoint: number, direction: Direction): boolean {
  let crossing = aimPoint;
  for (let range = 0; range < 2 * LONGEST_RANGE; range++) {
    const tiles = tilesBeyond(terrain, crossing, direction);
    if (tiles & STOPS_BULLETS) return (tiles & (Tile.fort | Tile.eagle)) !== 0;
    crossing = neighbour(terrain, crossing, direction);
  }
  return false;
}
