/** Plays one seat from snapshots alone, with a player's four directions. */

import type { Autopilot, AutopilotOptions } from "../../../../worker/core/definition.ts";
import { createRandom } from "../../../../worker/core/random.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import type { MuncherHud } from "../../model/snapshot.ts";
import { createHuntAutopilot } from "./hunt.ts";
import { createMazeAutopilot } from "./maze.ts";
import { createOrchardAutopilot } from "./orchard.ts";
import { SKILLS } from "./skills.ts";

/** An odd multiplier, so that the seats of one round draw unrelated numbers. */
const SEAT_SPREAD = 0x9e3779b1;

export function createAutopilot(
  setup: MuncherSetup,
  player: number,
  { strength = setup.difficulty, seed = 0 }: AutopilotOptions = {},
): Autopilot<MuncherHud> {
  const [skill, random] = [SKILLS[strength], createRandom(seed + Math.imul(player, SEAT_SPREAD))];
  if (setup.map.theme === "orchard") return createOrchardAutopilot(setup, player, skill, random);
  if (setup.tuning.hunt) return createHuntAutopilot(setup, player, skill, random);
  return createMazeAutopilot(setup, player);
}
