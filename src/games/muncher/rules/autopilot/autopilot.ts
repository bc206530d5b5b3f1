/** Plays one seat from snapshots alone, with a player's four directions. */

import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import type { MuncherHud } from "../../model/snapshot.ts";
import { createPicker } from "./picker.ts";
import { createRaider } from "./raider.ts";

export function createAutopilot(setup: MuncherSetup, player: number): Autopilot<MuncherHud> {
  return setup.map.theme === "orchard" ? createPicker(setup, player) : createRaider(setup, player);
}
