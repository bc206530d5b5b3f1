/** Which way a keeper leaves the middle of a cell. */

import type { DirectionName } from "../../../../shared/actions.ts";
import { pick } from "../../../../worker/core/random.ts";
import { ahead, beside, exitsOf, indexOf, REVERSE, stepsFrom } from "../../model/cells.ts";
import { lowest, squareDistance } from "../motion.ts";
import { freeHeroes, type Keeper, type MazeState } from "../state.ts";
import { exitTowards, targetOf } from "./targets.ts";

/** Cells. A fleeing keeper runs from a hero who is this near, and otherwise blunders about. */
const PANIC = 5;

export function chooseExit(state: MazeState, keeper: Keeper): DirectionName | undefined {
  const { ground } = state.setup.map;
  const exits = exitsOf(ground, keeper);
  if (keeper.errand === "homing") {
    const steps = stepsFrom(ground, state.landmarks.doorstep);
    return lowest(exits, (exit) => steps[indexOf(ground, beside(ground, keeper, exit))] ?? 0);
  }
  const onward = exits.filter((exit) => exit !== REVERSE[keeper.facing]);
  if (onward.length === 1) return onward[0];
  if (keeper.isFleeing) return flee(state, keeper, onward);
  return exitTowards(targetOf({ ...state, heroes: freeHeroes(state) }, keeper), keeper, onward);
}

function flee(state: MazeState, keeper: Keeper, exits: DirectionName[]): DirectionName | undefined {
  const hero = lowest(freeHeroes(state), (each) => squareDistance(each, keeper));
  if (!hero || squareDistance(hero, keeper) > PANIC * PANIC) return pick(state.random, exits);
  return lowest(exits, (exit) => -squareDistance(ahead(keeper, exit), hero));
}
