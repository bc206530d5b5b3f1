/** Each keeper's targeting rule. A target is only steered towards, so it may be in a wall. */

import type { DirectionName } from "../../../../shared/actions.ts";
import { ahead, type Spot, widthOf } from "../../model/cells.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import { minBy, squareDistance } from "../motion.ts";
import type { Keeper, KeeperMode } from "../state.ts";

export type Chaser = Pick<Keeper, "kind" | "corner" | "column" | "row">;

/** The inputs of the targeting rules, which the autopilot also supplies. */
export interface TargetingContext {
  setup: MuncherSetup;
  order: KeeperMode;
  keepers: readonly Chaser[];
  /** Only those not caught. */
  heroes: readonly (Spot & { facing: DirectionName })[];
}

/** Of several heroes, each keeper is after the nearest. */
export function targetOf(
  { setup, order, keepers, heroes }: TargetingContext,
  keeper: Chaser,
): Spot {
  const { ambush, pivot, shyness } = setup.tuning.minds;
  const hero = minBy(heroes, (each) => squareDistance(each, keeper));
  if (!hero || order === "scatter") return cornerOf(setup, keeper);
  const here = { column: hero.column, row: hero.row };
  switch (keeper.kind) {
    case "fox":
      return here;
    case "owl":
      return ahead(here, hero.facing, ambush);
    case "weasel": {
      const fox = keepers.find(({ kind }) => kind === "fox") ?? keeper;
      return opposite(fox, ahead(here, hero.facing, pivot));
    }
    case "toad":
      return squareDistance(keeper, here) > shyness * shyness ? here : cornerOf(setup, keeper);
  }
}

/** The exit whose next cell is nearest to the target, as the crow flies. */
export function exitTowards(target: Spot, from: Spot, exits: readonly DirectionName[]) {
  return minBy(exits, (exit) => squareDistance(ahead(from, exit), target));
}

function cornerOf({ map }: MuncherSetup, { corner }: Chaser): Spot {
  return {
    column: Math.round(corner.across * (widthOf(map.ground) - 1)),
    row: Math.round(corner.down * (map.ground.length - 1)),
  };
}

function opposite(spot: Spot, pivot: Spot): Spot {
  return { column: 2 * pivot.column - spot.column, row: 2 * pivot.row - spot.row };
}
