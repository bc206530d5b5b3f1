/** The worst case: how soon a keeper able to catch Pip could be in each cell, if it chose to. */

import { REVERSE } from "../../model/cells.ts";
import { Flag } from "../../model/snapshot.ts";
import type { Place } from "./paths.ts";
import type { Sight } from "./sight.ts";

/** Seconds from the shed's floor to the doorstep, on the safe side. */
const LEAVING = 0.2;
/** Seconds. What lies further off makes no difference yet. */
const HORIZON = 2;

/** Seconds, for the cells that are in any danger. */
export function chartDanger({ setup, paths, keepers, fright }: Sight): Map<Place, number> {
  const { speeds, mending } = setup.tuning;
  const soonest = new Map<Place, number>();
  for (const keeper of keepers) {
    const isEaten = keeper.flags & Flag.eaten;
    const harmless = keeper.flags & Flag.fleeing ? fright : 0;
    const outside = isEaten ? undefined : paths.placeAt(keeper);
    const start = outside
      ? { place: outside, time: 0, facing: keeper.facing }
      : { place: paths.doorstep, time: isEaten ? mending : LEAVING, facing: "down" as const };

    const seen = new Set([start.place]);
    const queue = harmless < HORIZON ? [start] : [];
    for (const { place, time, facing } of queue) {
      soonest.set(place, Math.min(soonest.get(place) ?? HORIZON, Math.max(time, harmless)));
      for (const { direction, to } of place.ways) {
        if (seen.has(to) || direction === REVERSE[facing] || time > HORIZON) continue;
        seen.add(to);
        const speed = to.isTunnel
          ? speeds.tunnel
          : time < harmless
            ? speeds.fleeing
            : speeds.keeper;
        queue.push({ place: to, time: time + 1 / speed, facing: direction });
      }
    }
  }
  return soonest;
}
