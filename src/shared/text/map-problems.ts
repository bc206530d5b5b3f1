import type { Problem } from "../checked.ts";
import { MAX_TEMPLATE_PROPERTIES } from "../tiled/limits.ts";
import type { TiledProblem } from "../tiled/problems.ts";
import { tiledProblemText } from "./catalogue.ts";
import { describeProblem, type ProblemMessages } from "./problem-messages.ts";

/** Why a game refused a map: for one of its own reasons, or one that any Tiled file may have. */
export function describeTiledProblem<Kind extends Problem, Extra = unknown>(
  own: NoInfer<ProblemMessages<Kind, Extra>>,
  problem: NoInfer<Kind | TiledProblem>,
  extra?: Extra,
): string {
  if (problem.code in own) return describeProblem<Kind, Extra>(own, problem as Kind, extra);
  return describeProblem(tiledProblemText, problem as TiledProblem, {
    maxProperties: MAX_TEMPLATE_PROPERTIES,
  });
}
