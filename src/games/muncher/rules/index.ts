import type { GameDefinition } from "../../../worker/core/definition.ts";
import { muncherInfo } from "../info.ts";
import type { MuncherLevel } from "../model/level.ts";
import { type MuncherSetup, setupSchema } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";
import { composeLevel } from "./compose-level.ts";
import { createMaze } from "./maze/create.ts";
import { snapshotMaze } from "./maze/snapshot.ts";
import { stepMaze } from "./maze/step.ts";
import { createOrchard } from "./orchard/create.ts";
import { snapshotOrchard } from "./orchard/snapshot.ts";
import { stepOrchard } from "./orchard/step.ts";
import { prepare, RULES_VERSION } from "./prepare.ts";
import { result } from "./result.ts";
import type { MuncherState } from "./state.ts";
import { status } from "./status.ts";
import { visible } from "./visible.ts";

export default {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: muncherInfo.ticksPerSecond,
  setupSchema,
  composeLevel,
  prepare,
  create: (setup, seed) =>
    setup.map.theme === "orchard" ? createOrchard(setup) : createMaze(setup, seed),
  constants: ["landmarks"],
  step: (state, actions, events) =>
    state.mode === "orchard"
      ? stepOrchard(state, actions, events)
      : stepMaze(state, actions, events),
  snapshot: (state) => (state.mode === "orchard" ? snapshotOrchard(state) : snapshotMaze(state)),
  result,
  status,
  visible,
  loadAutopilot: async () => (await import("./autopilot/autopilot.ts")).createAutopilot,
} satisfies GameDefinition<MuncherLevel, MuncherSetup, MuncherState, MuncherHud>;
