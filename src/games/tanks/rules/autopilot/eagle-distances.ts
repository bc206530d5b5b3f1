/** Distance fields, in ticks: for an enemy to destroy the eagle, and for the player to reach it. */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import { DIRECTIONS, type Direction, HALF_CELL, moved, turned } from "../../model/geometry.ts";
import { Tile } from "../../model/terrain.ts";
import { manhattanDistance } from "../steps/lanes.ts";
import { NEVER } from "./course.ts";
import { crossingAt, neighbour, placeOf, Search, type Start, tilesBeyond } from "./search.ts";
import type { DefenceView, SeenTank } from "./world-view.ts";

/** Ticks: to drive half a cell at a middling speed, and to shoot away one layer of brick. */
const STEP = 14;
const LAYER = 45;
/** Ticks added for each half cell of range, since an enemy is less likely to fire from afar. */
const RANGE = 7;
/** The fewest ticks between rebuilds after the terrain changes. */
const STALE_AFTER = 30;
const MOST_CROSSINGS = 1500;
/** Beyond the tables, a route is taken to be this much longer than the straight one. */
const WINDING = 1.5;
const SOLID = Tile.steel | Tile.edge | Tile.eagle;

export class EagleDistances {
  private readonly attack: Search;
  private readonly home: Search;
  private revision = -1;
  private updatedAt = -NEVER;

  constructor(terrain: Terrain) {
    this.attack = new Search(terrain);
    this.home = new Search(terrain);
  }

  update({ terrain, eagle }: DefenceView, now: number): void {
    if (terrain.revision === this.revision || now - this.updatedAt < STALE_AFTER) return;
    this.revision = terrain.revision;
    this.updatedAt = now;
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

  ticksToAttack(world: DefenceView, enemy: SeenTank): number {
    const known = this.attack.costTo(crossingAt(world.terrain, enemy));
    const cost = known < NEVER ? known : guess(world.eagle, enemy);
    // Half of the cost is taken to be driving, which a fast tank does sooner.
    return (cost * (1 + HALF_CELL / enemy.speed / STEP)) / 2;
  }

  ticksToReturn(world: DefenceView, crossing: number): number {
    const known = this.home.costTo(crossing);
    return known < NEVER ? known : guess(world.eagle, placeOf(world.terrain, crossing));
  }
}

function guess(eagle: Point, place: Point): number {
  return (WINDING * STEP * manhattanDistance(eagle, place)) / HALF_CELL;
}

/** Three lanes on each side of the eagle carry a bullet to it. */
export function firingPlaces(terrain: Terrain, eagle: Point): Start[] {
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
