/** Enemy paths through a map, and how much of each a tower would cover. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import { createRandom, pick } from "../../../../worker/core/random.ts";
import { centreOf, type Field } from "../../model/ground.ts";
import { buildRoutes } from "../../model/road.ts";

/** Points along one way, from its entrance to the end. */
export type Lane = Point[];

const POINTS_PER_CELL = 4;
/** The number of paths can be exponential, so they are sampled by random walks. */
const WALKS = 12;

export function findLanes(field: Field): Lane[] {
  const { entrances = [], onward = [] } = buildRoutes(field)?.[0] ?? {};
  const random = createRandom(1);
  const ways = new Map<string, number[]>();
  for (let walk = 0; walk < WALKS; walk++) {
    const way: number[] = [];
    let cell = entrances[walk % entrances.length];
    while (cell !== undefined) {
      way.push(cell);
      const fresh = onward[cell]?.filter((next) => !way.includes(next)) ?? [];
      cell = pick(random, fresh);
    }
    ways.set(way.join(), way);
  }
  return [...ways.values()].map((way) => pointsAlong(field, way));
}

function pointsAlong(field: Field, way: number[]): Lane {
  return way.slice(1).flatMap((cell, index) => {
    const [from, to] = [centreOf(field, way[index] ?? cell), centreOf(field, cell)];
    return Array.from({ length: POINTS_PER_CELL }, (_, point) => {
      const along = (point + 0.5) / POINTS_PER_CELL;
      return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
    });
  });
}

/** In cells of road. */
export function coverOf(lane: Lane, centre: Point, range: number): number {
  return lane.filter((point) => distance(point, centre) <= range).length / POINTS_PER_CELL;
}
