import type { GameDefinition } from "../../../worker/core/definition.ts";
import { muncherInfo } from "../info.ts";
import type { MuncherLevel } from "../model/level.ts";
import { type MuncherSetup, setupSchema } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";
import { composeLevel } from "./compose-level.ts";
import { createHunt } from "./hunt/create.ts";
import { snapshotHunt } from "./hunt/snapshot.ts";
import { stepHunt } from "./hunt/step.ts";
import { createMaze } from "./maze/create.ts";
import { snapshotMaze } from "./maze/snapshot.ts";
import { stepMaze } from "./maze/step.ts";
import { createOrchard } from "./orchard/create.ts";
import { snapshotOrchard } from "./orchard/snapshot.ts";
import { stepOrchard } from "./orchard/step.ts";
import { prepare, RULES_VERSION } from "./prepare.ts";
import { result } from "./result.ts";
import { isHunt, type MuncherState } from "./state.ts";
import { status } from "./status.ts";
import { visible } from "./visible.ts";

export default {
  rulesVersion: RULES_VERSION,
  ticksPerSecond: muncherInfo.ticksPerSecond,
  setupSchema,
  composeLevel,
  prepare,
  create(setup, seed) {
    if (setup.map.theme === "orchard") return createOrchard(setup);
    const { hunt } = setup.tuning;
    return hunt ? createHunt(setup, hunt, seed) : createMaze(setup, seed);
  },
  constants: ["landmarks"],
  step(state, actions, events) {
    if (state.mode === "orchard") stepOrchard(state, actions, events);
    else if (isHunt(state)) stepHunt(state, actions, events);
    else stepMaze(state, actions, events);
  },
  snapshot(state) {
    if (state.mode === "orchard") return snapshotOrchard(state);
    return isHunt(state) ? snapshotHunt(state) : snapshotMaze(state);
  },
  result,
  status,
  visible,
  loadAutopilot: async () => (await import("./autopilot/autopilot.ts")).createAutopilot,
} satisfies GameDefinition<MuncherLevel, MuncherSetup, MuncherState, MuncherHud>;
