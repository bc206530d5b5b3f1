import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import type { GameDefinition } from "../../../worker/core/definition.ts";
import type { WoodsLevel } from "../model/level.ts";
import { setupSchema, type WoodsSetup } from "../model/setup.ts";
import type { WoodsHud } from "../model/snapshot.ts";
import { create } from "./create.ts";
import { prepare, RULES_VERSION, upgradeSetup } from "./prepare.ts";
import { restartPoints } from "./restart-points.ts";
import { result } from "./result.ts";
import { snapshot } from "./snapshot.ts";
import type { WoodsState } from "./state.ts";
import { status } from "./status.ts";
import { step } from "./step.ts";
import { visible } from "./visible.ts";

export default {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  upgradeSetup,
  prepare,
  create,
  step,
  snapshot,
  result,
  status,
  restartPoints,
  visible,
  loadAutopilot: async () => (await import("./autopilot/autopilot.ts")).createAutopilot,
} satisfies GameDefinition<WoodsLevel, WoodsSetup, WoodsState, WoodsHud>;
