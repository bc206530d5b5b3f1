/** A maze as cells that know their neighbours, which is quick to search. */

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
} from "../../model/cells.ts";
import { landmarksOf } from "../../model/survey.ts";

export interface Place extends Spot {
  /** In the terrain's cells. */
  index: number;
  isTunnel: boolean;
  ways: Way[];
}

export interface Way {
  direction: DirectionName;
  to: Place;
}

export interface Paths {
  doorstep: Place;
  /** Undefined off the paths, as in the shed. */
  placeAt(spot: Spot): Place | undefined;
}

export function chartPaths(ground: Ground): Paths {
  const places = spotsOf(ground).map((spot, index): Place => {
    return { ...spot, index, isTunnel: cellAt(ground, spot) === Cell.tunnel, ways: [] };
  });
  const find = (spot: Spot) => places[indexOf(ground, spot)] as Place;
  for (const place of places) {
    for (const direction of exitsOf(ground, place)) {
      place.ways.push({ direction, to: find(beside(ground, place, direction)) });
    }
  }
  return {
    doorstep: find(landmarksOf(ground).doorstep),
    placeAt: (spot) => (isPath(ground, spot) ? find(spot) : undefined),
  };
}
