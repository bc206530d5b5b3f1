import type { EagleStatus } from "../model/snapshot.ts";
import { tanksText } from "../text/index.ts";

/** Why a round was lost. `people` of its `players` are at this device: only one alone is "you". */
export function describeLoss(status: EagleStatus, players: number, people: number): string {
  if (status.eagleStands) return tanksText.livesLost;
  if (!status.isOwnGoal) return tanksText.eagleLost;
  return players === 1 && people === 1 ? tanksText.ownGoal : tanksText.friendlyFire;
}
