import type { EagleFate } from "../model/snapshot.ts";
import { tanksText } from "../text/index.ts";

/** Why a round was lost. */
export function describeLoss({ eagleStands, isOwnGoal }: EagleFate): string {
  if (eagleStands) return tanksText.livesLost;
  return isOwnGoal ? tanksText.ownGoal : tanksText.eagleLost;
}
