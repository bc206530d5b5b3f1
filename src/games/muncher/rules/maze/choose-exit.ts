import type { DirectionName } from "../../../../shared/actions.ts";
import { pick } from "../../../../worker/core/random.ts";
import { ahead, beside, exitsOf, indexOf, REVERSE, stepsFrom } from "../../model/cells.ts";
import { minBy, squareDistance } from "../motion.ts";
import { freeHeroes, type Keeper, type MazeState } from "../state.ts";
import { exitTowards, targetOf } from "./targets.ts";

/** A fleeing keeper avoids a hero within this many cells, and otherwise moves at random. */
const PANIC = 5;

export function chooseExit(state: MazeState, keeper: Keeper): DirectionName | undefined {
  const { ground } = state.setup.map;
  const exits = exitsOf(ground, keeper);
  if (keeper.activity === "homing") {
    const steps = stepsFrom(ground, state.landmarks.doorstep);
    return minBy(exits, (exit) => steps[indexOf(ground, beside(ground, keeper, exit))] ?? 0);
  }
  const onward = exits.filter((exit) => exit !== REVERSE[keeper.facing]);
  if (onward.length === 1) return onward[0];
  if (keeper.isFleeing) return flee(state, keeper, onward);
  return exitTowards(targetOf({ ...state, heroes: freeHeroes(state) }, keeper), keeper, onward);
}

function flee(state: MazeState, keeper: Keeper, exits: DirectionName[]): DirectionName | undefined {
  const hero = minBy(freeHeroes(state), (each) => squareDistance(each, keeper));
  if (!hero || squareDistance(hero, keeper) > PANIC * PANIC) return pick(state.random, exits);
  return minBy(exits, (exit) => -squareDistance(ahead(keeper, exit), hero));
}
