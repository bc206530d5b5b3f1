import { describeTiledProblem } from "../../../shared/text/map-problems.ts";
import type { LevelProblem, WoodsMapProblem } from "../model/map/problems.ts";
import { mapProblemText } from "./index.ts";

export function describeWoodsMapProblem(problem: WoodsMapProblem): string {
  return describeTiledProblem<LevelProblem>(mapProblemText, problem);
}
