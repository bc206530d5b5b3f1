/** Worst-case estimate of how soon a dangerous keeper could reach each cell. */

import { REVERSE } from "../../model/cells.ts";
import { Flag, NO_PLAYER } from "../../model/snapshot.ts";
import type { PathNode } from "./graph.ts";
import { type Observation, speedOf } from "./observation.ts";

/** A lower bound on the seconds from the shed's floor to the doorstep. */
const LEAVING = 0.2;
/** The search limit, in seconds. */
const HORIZON = 2;

/** The earliest arrival in seconds, for each cell that a keeper can reach within HORIZON. */
export function buildDangerMap({
  setup,
  graph,
  keepers,
  fright,
}: Observation): Map<PathNode, number> {
  const { speeds, mending } = setup.tuning;
  const soonest = new Map<PathNode, number>();
  for (const keeper of keepers) {
    const isEaten = keeper.flags & Flag.eaten;
    const harmless = keeper.flags & Flag.fleeing ? fright : 0;
    const outside = isEaten ? undefined : graph.placeAt(keeper);
    const start = outside
      ? { place: outside, time: 0, facing: keeper.facing }
      : { place: graph.doorstep, time: isEaten ? mending : LEAVING, facing: "down" as const };

    const canReverse = keeper.player !== NO_PLAYER;
    const seen = new Set([start.place]);
    const queue = harmless < HORIZON ? [start] : [];
    for (const { place, time, facing } of queue) {
      soonest.set(place, Math.min(soonest.get(place) ?? HORIZON, Math.max(time, harmless)));
      for (const { direction, to } of place.ways) {
        if (seen.has(to) || (direction === REVERSE[facing] && !canReverse) || time > HORIZON)
          continue;
        seen.add(to);
        const speed = to.isTunnel
          ? speeds.tunnel
          : time < harmless
            ? speeds.fleeing
            : speedOf(setup, keeper);
        queue.push({ place: to, time: time + 1 / speed, facing: direction });
      }
    }
  }
  return soonest;
}
