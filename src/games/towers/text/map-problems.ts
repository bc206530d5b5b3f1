import { describeTiledProblem } from "../../../shared/text/map-problems.ts";
import { ENEMY_KINDS, LANDS } from "../model/kinds.ts";
import type { LevelProblem, TowerMapProblem } from "../model/map/problems.ts";
import { mapProblemText } from "./index.ts";

const CHOICES = { kinds: ENEMY_KINDS, lands: LANDS };

export function describeTowerMapProblem(problem: TowerMapProblem): string {
  return describeTiledProblem<LevelProblem, typeof CHOICES>(mapProblemText, problem, CHOICES);
}
