/**
 * Plays a built-in level's route, tick for tick. A route only works from the first tick of its own
 * level, so on any other map, from a checkpoint or in a resumed round, the runner stands still.
 */

import type { Snapshot } from "../../../../shared/snapshot.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import type { WoodsHud } from "../../model/snapshot.ts";
import { create } from "../create.ts";
import { snapshot } from "../snapshot.ts";
import type { Inputs } from "./route.ts";
import { routeFor } from "./routes.ts";

export function createRunner(setup: WoodsSetup): Autopilot<WoodsHud> {
  let inputs: Inputs | undefined;
  let tick = 0;
  return {
    act(seen) {
      inputs ??= isAtStart(setup, seen) ? routeFor(setup) : [];
      return inputs[tick++] ?? [];
    },
  };
}

function isAtStart(setup: WoodsSetup, { entities, hud }: Snapshot<WoodsHud>): boolean {
  const start = snapshot(create(setup, 0));
  const isUnchanged =
    entities.join() === start.entities.join() && hud.seconds === start.hud.seconds;
  return isUnchanged && hud.checkpoint === null;
}
