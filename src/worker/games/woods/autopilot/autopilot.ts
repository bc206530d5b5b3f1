/** The computer's player: it follows a known route on a platform level, and types at the boss. */

import { Chapter } from "../../../../shared/games/woods/level.ts";
import type { WoodsSetup } from "../../../../shared/games/woods/setup.ts";
import type { WoodsHud } from "../../../../shared/games/woods/snapshot.ts";
import type { Autopilot } from "../../../core/definition.ts";
import { createRunner } from "./runner.ts";
import { createTypist } from "./typist.ts";

export function createAutopilot(setup: WoodsSetup, player: number): Autopilot<WoodsHud> {
  return (setup.map.chapter === Chapter.boss ? createTypist : createRunner)(setup, player);
}
