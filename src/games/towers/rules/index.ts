import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import type { GameDefinition } from "../../../worker/core/definition.ts";
import type { TowerLevel } from "../model/level.ts";
import { setupSchema, type TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { restartPoints } from "./checkpoints.ts";
import { create } from "./create.ts";
import { prepare, RULES_VERSION } from "./prepare.ts";
import { result } from "./result.ts";
import { snapshot } from "./snapshot.ts";
import type { TowerState } from "./state.ts";
import { status } from "./status.ts";
import { step } from "./step.ts";
import { visible } from "./visible.ts";

export default {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  prepare,
  create,
  constants: ["routes"],
  step,
  snapshot,
  result,
  status,
  restartPoints,
  visible,
  loadAutopilot: async () => (await import("./autopilot/autopilot.ts")).createAutopilot,
} satisfies GameDefinition<TowerLevel, TowerSetup, TowerState, TowerHud>;
