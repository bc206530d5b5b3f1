/** The value of each target, as the cells of detour that it justifies. */

import { isSameSpot } from "../../model/cells.ts";
import { Flag, Food } from "../../model/snapshot.ts";
import { squareDistance } from "../motion.ts";
import type { PathNode } from "./graph.ts";
import type { Observation } from "./observation.ts";

const WORTH = { seed: 0, fruit: 8, keeper: 8, wastedChilli: -20, partnersSeed: -6 };

/** Undefined for a cell with nothing in it. */
export function worthOf(observation: Observation, place: PathNode): number | undefined {
  const { hero, partners, keepers, fruit, food, fright } = observation;
  for (const keeper of keepers) {
    const isEdible = (keeper.flags & (Flag.fleeing | Flag.expiring)) === Flag.fleeing;
    if (isEdible && isSameSpot(keeper, place)) return WORTH.keeper;
  }
  if (fruit.some((each) => isSameSpot(each, place))) return WORTH.fruit;
  if (food[place.index] === Food.none) return undefined;
  if (food[place.index] === Food.chilli && fright > 0) return WORTH.wastedChilli;
  const isPartners = partners.some(
    (each) => squareDistance(place, each) < squareDistance(place, hero),
  );
  return isPartners ? WORTH.partnersSeed : WORTH.seed;
}
