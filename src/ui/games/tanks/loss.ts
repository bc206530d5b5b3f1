import type { EagleFate } from "../../../shared/games/tanks/snapshot.ts";
import { tanksText } from "../../../shared/text/catalogue.ts";

/** Why a round was lost. */
export function describeLoss({ eagleStands, isOwnGoal }: EagleFate): string {
  if (eagleStands) return tanksText.livesLost;
  return isOwnGoal ? tanksText.ownGoal : tanksText.eagleLost;
}
