/** Why a tank map was refused, or may not play as its maker meant. */

import { describeTiledProblem } from "../../../shared/text/map-problems.ts";
import type { MoreProblems, TiledProblem } from "../../../shared/tiled/problems.ts";
import type { CutOffWarning, Diagnostic } from "../model/editing/diagnostics.ts";
import type { FileProblem } from "../model/editing/read-files.ts";
import type { FileWarning } from "../model/map/problems.ts";
import { mapProblemText } from "./index.ts";

export function describeMapProblem(problem: FileProblem): string {
  // The key of an ICU select cannot have a hyphen.
  const marker = "marker" in problem ? { marker: problem.marker.replace("-spawn", "") } : {};
  return describeTiledProblem<Exclude<FileProblem, TiledProblem>>(
    mapProblemText.errors,
    problem,
    marker,
  );
}

export function describeFileWarning(warning: FileWarning): string {
  return describeTiledProblem<Exclude<FileWarning, MoreProblems>>(mapProblemText.warnings, warning);
}

export function describeCutOff({ about, cells }: Diagnostic<CutOffWarning>): string {
  const [[column, row] = [0, 0]] = cells;
  return mapProblemText.cutOff[about.code]({ column, row, count: cells.length });
}
