/**
 * The maze autopilot. On entering a cell it ranks the exits: by lookahead survival, then by safe
 * distance in the worst case, then by distance to the best target.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { REVERSE } from "../../model/cells.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import { Flag, type MuncherHud } from "../../model/snapshot.ts";
import { minBy } from "../motion.ts";
import { buildDangerMap } from "./danger.ts";
import { buildGraph, type Edge, type PathNode } from "./graph.ts";
import { LOOKAHEAD_DEPTH, lookAhead } from "./lookahead.ts";
import { type Observation, observe } from "./observation.ts";
import { worthOf } from "./prizes.ts";

/** In cells: the safe distance that is enough, and the lead that Pip needs over a keeper. */
const AMPLE_ROOM = 6;
const MARGIN = 1.2;
/** In cells of detour. */
const COST = { turningBack: 3, contestedPrize: 6, noPrize: 100, cramped: 30, doomed: 100 };

export function createMazeAutopilot(setup: MuncherSetup, player: number): Autopilot<MuncherHud> {
  const graph = buildGraph(setup.map.ground);
  let plan: { here: PathNode; actions: ActionList } | null = null;
  return {
    act(snapshot) {
      const observation = observe(setup, graph, snapshot, player);
      if (!observation) plan = null;
      else if (plan?.here !== observation.here || !(observation.hero.flags & Flag.moving)) {
        const best = chooseWay(observation);
        plan = { here: observation.here, actions: best ? [best.direction] : [] };
      }
      return plan?.actions ?? [];
    },
  };
}

/** `foresight` is how many cells ahead Pip notices a trap, up to LOOKAHEAD_DEPTH. */
export function chooseWay(observation: Observation, foresight = LOOKAHEAD_DEPTH): Edge | undefined {
  const danger = buildDangerMap(observation);
  return minBy(observation.here.ways, (way) => costOf(observation, danger, way, foresight));
}

function costOf(
  observation: Observation,
  danger: Map<PathNode, number>,
  way: Edge,
  foresight: number,
): number {
  const { room, toPrize } = explore(observation, danger, way);
  return (
    (foresight - lookAhead(observation, way, foresight)) * COST.doomed +
    Math.max(AMPLE_ROOM - room, 0) * COST.cramped +
    toPrize +
    (way.direction === REVERSE[observation.hero.facing] ? COST.turningBack : 0)
  );
}

/** The distance that Pip can go before any keeper could, and the distance to the best target. */
function explore(observation: Observation, danger: Map<PathNode, number>, first: Edge) {
  let room = 0;
  let toPrize: number = COST.noPrize;
  const seen = new Set([observation.here, first.to]);
  const queue = [{ place: first.to, steps: 1, wasClear: true }];
  for (const { place, steps, wasClear } of queue) {
    const arrival = (steps + MARGIN) / observation.setup.tuning.speeds.hero;
    const isClear = wasClear && arrival < (danger.get(place) ?? Infinity);
    if (isClear) room = steps;
    const worth = worthOf(observation, place);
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
