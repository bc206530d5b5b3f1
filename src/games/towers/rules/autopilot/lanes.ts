/** The ways that enemies take through a map, as points along each. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import { createRandom, pick } from "../../../../worker/core/random.ts";
import type { Field } from "../../model/ground.ts";
import { buildRoutes, centreOfNode, endOfFlight, type Road } from "../../model/road.ts";

export const POINTS_PER_CELL = 3;
/** The number of ways can be exponential, so they are sampled by random walks. */
const WALKS = 12;

export class Lane {
  readonly points: Point[];
  private readonly covers = new Map<number, number[]>();

  constructor(corners: readonly Point[]) {
    this.points = corners.slice(1).flatMap((to, index) => {
      const from = corners[index] ?? to;
      const count = Math.round(distance(from, to) * POINTS_PER_CELL);
      return Array.from({ length: count }, (_, point) => {
        const along = (point + 0.5) / count;
        return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
      });
    });
  }

  /** The indices of the points in range of the middle of a cell. */
  coverFrom(centre: Point, range: number): number[] {
    const key = (Math.round(range * 100) * 64 + centre.y * 2) * 64 + centre.x * 2;
    const known = this.covers.get(key);
    if (known) return known;
    const cover = this.points.flatMap((point, index) =>
      distance(point, centre) <= range ? index : [],
    );
    this.covers.set(key, cover);
    return cover;
  }
}

/** For each route: the ways by road, and the flights that leave it. */
export function findLanes(field: Field): { roads: Lane[]; flights: Lane[] }[] {
  const laneAlong = (way: number[]) => new Lane(way.map((node) => centreOfNode(field, node)));
  return [...new Set(buildRoutes(field))].map((road) => ({
    roads: sampleWays(road).map(laneAlong),
    flights: road.entrances
      .slice(0, WALKS)
      .map((entrance) => laneAlong([entrance, endOfFlight(field, road, entrance)])),
  }));
}

function sampleWays({ entrances, onward }: Road): number[][] {
  const random = createRandom(1);
  const ways = new Map<string, number[]>();
  for (let walk = 0; walk < WALKS; walk++) {
    const way: number[] = [];
    let node = entrances[walk % entrances.length];
    while (node !== undefined) {
      way.push(node);
      node = pick(random, onward[node]?.filter((next) => !way.includes(next)) ?? []);
    }
    ways.set(way.join(), way);
  }
  return [...ways.values()];
}
