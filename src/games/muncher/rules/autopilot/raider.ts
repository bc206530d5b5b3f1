/**
 * In a maze, it weighs each way out of every cell that it enters: first by whether it foresees an
 * escape down it, then by the room that it leaves if the keepers do their worst, then by its prize.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { REVERSE } from "../../model/cells.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import { Flag, type MuncherHud } from "../../model/snapshot.ts";
import { lowest } from "../motion.ts";
import { chartDanger } from "./danger.ts";
import { FORESIGHT, foresee } from "./foresee.ts";
import { chartPaths, type Place, type Way } from "./paths.ts";
import { worthOf } from "./prizes.ts";
import { look, type Sight } from "./sight.ts";

/** In cells: enough room to run, and by how much Pip must beat a keeper to a cell. */
const AMPLE_ROOM = 6;
const MARGIN = 1.2;
/** As so many cells of detour. */
const COST = { turningBack: 3, contestedPrize: 6, noPrize: 100, cramped: 30, doomed: 100 };

export function createRaider(setup: MuncherSetup, player: number): Autopilot<MuncherHud> {
  const paths = chartPaths(setup.map.ground);
  let plan: { here: Place; actions: ActionList } | null = null;
  return {
    act(snapshot) {
      const sight = look(setup, paths, snapshot, player);
      if (!sight) plan = null;
      else if (plan?.here !== sight.here || !(sight.hero.flags & Flag.moving)) {
        const danger = chartDanger(sight);
        const best = lowest(sight.here.ways, (way) => costOf(sight, danger, way));
        plan = { here: sight.here, actions: best ? [best.direction] : [] };
      }
      return plan?.actions ?? [];
    },
  };
}

function costOf(sight: Sight, danger: Map<Place, number>, way: Way): number {
  const { room, toPrize } = explore(sight, danger, way);
  return (
    (FORESIGHT - foresee(sight, way)) * COST.doomed +
    Math.max(AMPLE_ROOM - room, 0) * COST.cramped +
    toPrize +
    (way.direction === REVERSE[sight.hero.facing] ? COST.turningBack : 0)
  );
}

/** How far Pip could run down the way and be first at every cell, and how far its best prize is. */
function explore(sight: Sight, danger: Map<Place, number>, first: Way) {
  let room = 0;
  let toPrize: number = COST.noPrize;
  const seen = new Set([sight.here, first.to]);
  const queue = [{ place: first.to, steps: 1, wasClear: true }];
  for (const { place, steps, wasClear } of queue) {
    const arrival = (steps + MARGIN) / sight.setup.tuning.speeds.hero;
    const isClear = wasClear && arrival < (danger.get(place) ?? Infinity);
    if (isClear) room = steps;
    const worth = worthOf(sight, place);
    if (worth !== undefined) {
      toPrize = Math.min(toPrize, steps - worth + (isClear ? 0 : COST.contestedPrize));
    }
    for (const { to } of place.ways) {
      if (!seen.has(to)) queue.push({ place: to, steps: steps + 1, wasClear: isClear });
      seen.add(to);
    }
  }
  return { room, toPrize };
}
