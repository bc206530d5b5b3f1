/** Plays one seat from snapshots alone, with a player's four directions. */

import type { MuncherSetup } from "../../../../shared/games/muncher/setup.ts";
import type { MuncherHud } from "../../../../shared/games/muncher/snapshot.ts";
import type { Autopilot } from "../../../core/definition.ts";
import { createPicker } from "./picker.ts";
import { createRaider } from "./raider.ts";

export function createAutopilot(setup: MuncherSetup, player: number): Autopilot<MuncherHud> {
  return setup.map.theme === "orchard" ? createPicker(setup, player) : createRaider(setup, player);
}
