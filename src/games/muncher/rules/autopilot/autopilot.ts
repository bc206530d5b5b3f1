/** Plays one seat from snapshots alone, with a player's four directions. */

import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import type { MuncherHud } from "../../model/snapshot.ts";
import { createMazeAutopilot } from "./maze.ts";
import { createOrchardAutopilot } from "./orchard.ts";

export function createAutopilot(setup: MuncherSetup, player: number): Autopilot<MuncherHud> {
  return setup.map.theme === "orchard"
    ? createOrchardAutopilot(setup, player)
    : createMazeAutopilot(setup, player);
}
