/** Saves of a player who is some way into the campaign. */

import { backupOf, recordDemo, rerunInNode } from "../../../e2e/rig/recordings.ts";
import { goldUpTo } from "../records.ts";

export const lastTickOf = (level: number) => `#/towers/continue?round=level-${level}`;

/** A backup with gold on the levels before this one, and a round of it one tick from its win. */
export async function aboutToWin(level: number): Promise<string> {
  const { replay: whole } = await recordDemo("towers", level, 1, "--difficulty", "easy");
  const seats = [{ name: "", computer: false }];
  const replay = { ...(await rerunInNode(whole, whole.ticks - 1)).replay, seats };
  const round = { id: `level-${level}`, shelf: "suspended", savedAt: 1, replay } as const;
  return backupOf({ progress: goldUpTo(level - 1), rounds: [round] });
}
