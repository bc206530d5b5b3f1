/** The Orchard's autopilot seeks the nearest orange. This tie-break gives a perfect solo round. */

import type { Terrain } from "../../../../shared/snapshot.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { beside, indexOf, type Spot, spotsOf } from "../../model/cells.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import { Food, MUNCHER_ENTITIES, type MuncherHud } from "../../model/snapshot.ts";
import { minBy, spotOf } from "../motion.ts";

const PREFERENCE = ["right", "down", "left", "up"] as const;

/** In a race it skips steering once in this many steps, so that it can be beaten. */
const IDLE_EVERY = 3;

export function createOrchardAutopilot(
  { map }: MuncherSetup,
  player: number,
): Autopilot<MuncherHud> {
  const { ground } = map;
  const spots = spotsOf(ground);
  return {
    act({ entities, terrain, hud }) {
      const discs = MUNCHER_ENTITIES.unpack(entities).map(spotOf);
      const here = discs[player];
      if (!here || (discs.length > 1 && hud.steps % IDLE_EVERY === IDLE_EVERY - 1)) return [];
      // The orange under a disc is eaten on the next step, so ignore it.
      const taken = discs.map((disc) => indexOf(ground, disc));
      const oranges = spots.filter(
        (_, cell) => terrain.cells[cell] !== Food.none && !taken.includes(cell),
      );
      const way = minBy(PREFERENCE, (direction) => {
        const next = beside(ground, here, direction);
        return Math.min(...oranges.map((orange) => stepsBetween(terrain, next, orange)));
      });
      return way ? [way] : [];
    },
  };
}

function stepsBetween({ columns, rows }: Terrain, one: Spot, other: Spot): number {
  const [across, down] = [Math.abs(one.column - other.column), Math.abs(one.row - other.row)];
  return Math.min(across, columns - across) + Math.min(down, rows - down);
}
