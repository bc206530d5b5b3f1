import type { EagleStatus } from "../model/snapshot.ts";
import { tanksText } from "../text/index.ts";

/** Why a round was lost. */
export function describeLoss({ eagleStands, isOwnGoal }: EagleStatus): string {
  if (eagleStands) return tanksText.livesLost;
  return isOwnGoal ? tanksText.ownGoal : tanksText.eagleLost;
}
