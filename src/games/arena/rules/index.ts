/** Bot Arena's game definition. Bots' actions arrive as ordinary input. */

import type { GameDefinition } from "../../../worker/core/definition.ts";
import type { ArenaLevel } from "../model/level.ts";
import { type ArenaSetup, setupSchema } from "../model/setup.ts";
import type { ArenaHud } from "../model/snapshot.ts";
import { TICKS_PER_SECOND } from "../model/time.ts";
import { create } from "./create.ts";
import { composeLevel, prepare, RULES_VERSION } from "./prepare.ts";
import { result } from "./result.ts";
import { snapshot } from "./snapshot.ts";
import type { ArenaState } from "./state.ts";
import { status } from "./status.ts";
import { step } from "./step.ts";
import { visible } from "./visible.ts";

export default {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  composeLevel,
  prepare,
  create,
  step,
  snapshot,
  result,
  status,
  visible,
  loadAutopilot: async () => (await import("./autopilot.ts")).createAutopilot,
} satisfies GameDefinition<ArenaLevel, ArenaSetup, ArenaState, ArenaHud>;
