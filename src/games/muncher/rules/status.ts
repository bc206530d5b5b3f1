import type { RoundStatus } from "../../../shared/round.ts";
import { huntScores } from "./hunt/scoring.ts";
import { isHunt, type MuncherState, totalScoreOf } from "./state.ts";

export function status(state: MuncherState): RoundStatus {
  if (state.mode === "orchard") return { scores: state.heroes.map(({ oranges }) => oranges) };
  if (isHunt(state)) return { scores: huntScores(state) };
  return {
    scores: state.heroes.map((hero) => totalScoreOf(state, hero)),
    lives: state.heroes.map(({ lives }) => lives),
  };
}
