import type { GameDefinition } from "../../../worker/core/definition.ts";
import { tanksInfo } from "../info.ts";
import type { TankLevel } from "../model/level.ts";
import { setupSchema, type TankSetup } from "../model/setup.ts";
import type { TankHud } from "../model/snapshot.ts";
import { create } from "./create.ts";
import { prepare, RULES_VERSION } from "./prepare.ts";
import { result } from "./result.ts";
import { snapshot } from "./snapshot.ts";
import type { TankState } from "./state.ts";
import { status } from "./status.ts";
import { step } from "./step.ts";
import { visible } from "./visible.ts";

/** The campaign and players' own maps, where all guard one eagle. */
export const coOp = {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: tanksInfo.ticksPerSecond,
  setupSchema,
  prepare,
  create,
  step,
  snapshot,
  result,
  status,
  visible,
  loadAutopilot: async () => (await import("./autopilot/autopilot.ts")).createAutopilot,
} satisfies GameDefinition<TankLevel, TankSetup, TankState, TankHud>;
