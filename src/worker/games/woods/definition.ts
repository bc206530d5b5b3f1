/** Out of the Woods, as sessions, replays and the command line know it. */

import type { WoodsLevel } from "../../../shared/games/woods/level.ts";
import { readWoodsMap } from "../../../shared/games/woods/map/read-map.ts";
import { setupSchema, type WoodsSetup } from "../../../shared/games/woods/setup.ts";
import type { WoodsHud } from "../../../shared/games/woods/snapshot.ts";
import type { GameDefinition } from "../../core/definition.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { create } from "./create.ts";
import { prepare, RULES_VERSION } from "./prepare.ts";
import { restartPoints } from "./restart-points.ts";
import { result } from "./result.ts";
import { snapshot } from "./snapshot.ts";
import type { WoodsState } from "./state.ts";
import { status } from "./status.ts";
import { step } from "./step.ts";
import { visible } from "./visible.ts";

export const woods: GameDefinition<WoodsLevel, WoodsSetup, WoodsState, WoodsHud> = {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  readLevel: readWoodsMap,
  prepare,
  create,
  step,
  snapshot,
  result,
  status,
  restartPoints,
  visible,
  loadAutopilot: async () => (await import("./autopilot/autopilot.ts")).createAutopilot,
};
