import type { ContestSetup } from "../../model/contest/setup.ts";
import type { ContestHud } from "../../model/contest/snapshot.ts";

/** What the clock of a fight counts down to. */
export function deadlineOf({ mode }: ContestSetup, { rings }: ContestHud) {
  if (mode === "versus") return "walls";
  return rings === 0 ? "forts" : "end";
}
