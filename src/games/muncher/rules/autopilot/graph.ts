/** The maze as a graph, for fast searches. */

import type { DirectionName } from "../../../../shared/actions.ts";
import {
  beside,
  Cell,
  cellAt,
  exitsOf,
  type Ground,
  indexOf,
  isPath,
  type Spot,
  spotsOf,
  stepsFrom,
} from "../../model/cells.ts";
import { landmarksOf } from "../../model/validate-maze.ts";

export interface PathNode extends Spot {
  /** In the terrain's cells. */
  index: number;
  isTunnel: boolean;
  ways: Edge[];
}

export interface Edge {
  direction: DirectionName;
  to: PathNode;
}

export interface MazeGraph {
  doorstep: PathNode;
  /** Every cell that has a path. */
  paths: PathNode[];
  /** The path distance from a place to each other, by index. */
  stepsFrom(place: PathNode): readonly number[];
  /** Undefined off the paths, as in the shed. */
  placeAt(spot: Spot): PathNode | undefined;
}

export function buildGraph(ground: Ground): MazeGraph {
  const places = spotsOf(ground).map((spot, index): PathNode => {
    return { ...spot, index, isTunnel: cellAt(ground, spot) === Cell.tunnel, ways: [] };
  });
  const find = (spot: Spot) => places[indexOf(ground, spot)] as PathNode;
  for (const place of places) {
    for (const direction of exitsOf(ground, place)) {
      place.ways.push({ direction, to: find(beside(ground, place, direction)) });
    }
  }
  const distances: number[][] = [];
  return {
    paths: places.filter((place) => isPath(ground, place)),
    stepsFrom(place) {
      const steps = distances[place.index] ?? stepsFrom(ground, place);
      distances[place.index] = steps;
      return steps;
    },
    doorstep: find(landmarksOf(ground).doorstep),
    placeAt: (spot) => (isPath(ground, spot) ? find(spot) : undefined),
  };
}
