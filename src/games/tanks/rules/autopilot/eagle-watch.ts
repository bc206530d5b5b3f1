/**
 * How near each place is to the eagle, as two tables of ticks: how long an enemy there needs to
 * destroy it, and how long the player needs to get back to it.
 */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import { DIRECTIONS, type Direction, HALF_CELL, moved, turned } from "../../model/geometry.ts";
import { Tile } from "../../model/terrain.ts";
import { distanceByLanes } from "../steps/lanes.ts";
import { NEVER } from "./course.ts";
import { crossingAt, neighbour, placeOf, Search, type Start, tilesBeyond } from "./search.ts";
import type { SeenTank, Sight } from "./sight.ts";

/** Ticks: to drive half a cell at a middling speed, and to shoot away one layer of brick. */
const STEP = 14;
const LAYER = 45;
/** Ticks added for each half cell of range, since an enemy is less likely to fire from afar. */
const RANGE = 7;
/** Ticks for which the tables are trusted once the terrain has changed. */
const STALE_AFTER = 30;
const MOST_CROSSINGS = 1500;
/** Beyond the tables, a route is taken to be this much longer than the straight one. */
const WINDING = 1.5;
const SOLID = Tile.steel | Tile.edge | Tile.eagle;

export class EagleWatch {
  private readonly attack: Search;
  private readonly home: Search;
  private revision = -1;
  private surveyedAt = -NEVER;

  constructor(terrain: Terrain) {
    this.attack = new Search(terrain);
    this.home = new Search(terrain);
  }

  update({ terrain, eagle }: Sight, now: number): void {
    if (terrain.revision === this.revision || now - this.surveyedAt < STALE_AFTER) return;
    this.revision = terrain.revision;
    this.surveyedAt = now;
    const driving = (from: number, direction: Direction) => {
      const tiles = tilesBeyond(terrain, from, direction);
      if (tiles & (SOLID | Tile.water)) return NEVER;
      return tiles & Tile.brick ? STEP + LAYER : STEP;
    };
    this.attack.run(firingPlaces(terrain, eagle), driving, MOST_CROSSINGS);
    const nest: Start = { crossing: crossingAt(terrain, eagle), cost: 0, direction: 0 };
    const returning = (from: number, direction: Direction) => {
      const tiles = tilesBeyond(terrain, from, direction);
      return tiles & Tile.fort && !(tiles & Tile.edge) ? STEP : driving(from, direction);
    };
    this.home.run([nest], returning, MOST_CROSSINGS);
  }

  ticksToAttack(sight: Sight, enemy: SeenTank): number {
    const known = this.attack.costTo(crossingAt(sight.terrain, enemy));
    const cost = known < NEVER ? known : guess(sight.eagle, enemy);
    // Half of the cost is taken to be driving, which a fast tank does sooner.
    return (cost * (1 + HALF_CELL / enemy.speed / STEP)) / 2;
  }

  ticksToReturn(sight: Sight, crossing: number): number {
    const known = this.home.costTo(crossing);
    return known < NEVER ? known : guess(sight.eagle, placeOf(sight.terrain, crossing));
  }
}

function guess(eagle: Point, place: Point): number {
  return (WINDING * STEP * distanceByLanes(eagle, place)) / HALF_CELL;
}

/** Three lanes on each side of the eagle carry a bullet to it. */
function firingPlaces(terrain: Terrain, eagle: Point): Start[] {
  const places: Start[] = [];
  for (const direction of DIRECTIONS) {
    for (const offset of [-HALF_CELL, 0, HALF_CELL]) {
      let crossing = crossingAt(terrain, moved(eagle, turned(direction, 1), offset));
      let [cost, before] = [0, Tile.eagle as number];
      for (;;) {
        const tiles = tilesBeyond(terrain, crossing, direction);
        if (tiles & Tile.edge || (tiles & Tile.steel && !(tiles & Tile.fort))) break;
        crossing = neighbour(terrain, crossing, direction);
        cost += RANGE + (tiles & (Tile.brick | Tile.steel) ? LAYER : 0);
        if (!((tiles | before) & (SOLID | Tile.water))) places.push({ crossing, cost, direction });
        before = tiles;
      }
    }
  }
  return places;
}
