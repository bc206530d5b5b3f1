import { tanksInfo } from "../../../shared/games/tanks/info.ts";
import type { TankLevel } from "../../../shared/games/tanks/level.ts";
import { readTankMap } from "../../../shared/games/tanks/map/read-map.ts";
import { setupSchema, type TankSetup } from "../../../shared/games/tanks/setup.ts";
import type { TankHud } from "../../../shared/games/tanks/snapshot.ts";
import type { GameDefinition } from "../../core/definition.ts";
import { create } from "./create.ts";
import { prepare, RULES_VERSION } from "./prepare.ts";
import { result } from "./result.ts";
import { snapshot } from "./snapshot.ts";
import type { TankState } from "./state.ts";
import { status } from "./status.ts";
import { step } from "./step.ts";
import { visible } from "./visible.ts";

export const tanks: GameDefinition<TankLevel, TankSetup, TankState, TankHud> = {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: tanksInfo.ticksPerSecond,
  setupSchema,
  readLevel: readTankMap,
  prepare,
  create,
  step,
  snapshot,
  result,
  status,
  visible,
  loadAutopilot: async () => (await import("./autopilot/autopilot.ts")).createAutopilot,
};
