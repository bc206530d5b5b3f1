import type { Autopilot } from "../../../../worker/core/definition.ts";
import { Chapter } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import type { WoodsHud } from "../../model/snapshot.ts";
import { createRunner } from "./runner.ts";
import { createTypist } from "./typist.ts";

export function createAutopilot(setup: WoodsSetup, player: number): Autopilot<WoodsHud> {
  return (setup.map.chapter === Chapter.boss ? createTypist : createRunner)(setup, player);
}
