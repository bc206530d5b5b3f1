import type { GameDefinition } from "../../../../worker/core/definition.ts";
import { tanksInfo } from "../../info.ts";
import { type ContestSetup, contestSetupSchema } from "../../model/contest/setup.ts";
import type { ContestHud } from "../../model/contest/snapshot.ts";
import type { Arena } from "../../model/level.ts";
import { RULES_VERSION } from "../prepare.ts";
import { create, prepare } from "./create.ts";
import { result, status, visible } from "./result.ts";
import { snapshot } from "./snapshot.ts";
import type { ContestState } from "./state.ts";
import { step } from "./step.ts";

/** Versus and teams, where players fight each other. */
export const contest = {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: tanksInfo.ticksPerSecond,
  setupSchema: contestSetupSchema,
  prepare,
  create,
  step,
  snapshot,
  result,
  status,
  visible,
  loadAutopilot: async () => (await import("../autopilot/rival/rival.ts")).createRival,
} satisfies GameDefinition<Arena, ContestSetup, ContestState, ContestHud>;
