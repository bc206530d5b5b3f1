import { isContestMode } from "../model/contest/modes.ts";
import { coOp } from "./co-op.ts";

export default {
  ...coOp,
  loadMode: async (mode?: string) =>
    isContestMode(mode) ? (await import("./contest/index.ts")).contest : undefined,
};
