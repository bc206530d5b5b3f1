import type { Autopilot, AutopilotOptions } from "../../../../worker/core/definition.ts";
import { Chapter } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import type { WoodsHud } from "../../model/snapshot.ts";
import { Companion } from "./companion.ts";
import { createRunner } from "./runner.ts";
import { createTypist } from "./typist.ts";

export function createAutopilot(
  setup: WoodsSetup,
  player: number,
  { isUnattended = setup.players === 1 }: AutopilotOptions = {},
): Autopilot<WoodsHud> {
  if (setup.map.chapter === Chapter.boss) return createTypist(setup, player);
  return isUnattended ? createRunner(setup) : new Companion(setup, player);
}
