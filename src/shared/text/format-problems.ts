/** Why a replay, link, backup or stored record was refused. */

import type { FormatProblem } from "../formats/problems.ts";
import type { InvalidField } from "../formats/schemas.ts";
import { fileProblemText } from "./catalogue.ts";
import { describeProblem, quotable } from "./problem-messages.ts";

export function describeFormatProblem(problem: FormatProblem): string {
  if (problem.code === "invalid") return describeInvalid(problem);
  if (problem.code === "too-large") return describeTooLarge(problem.limitBytes);
  return describeProblem(fileProblemText, problem);
}

function describeTooLarge(bytes: number): string {
  const { kilobytes, megabytes } = fileProblemText.tooLarge;
  return bytes < 1_000_000
    ? kilobytes({ limit: bytes / 1000 })
    : megabytes({ limit: bytes / 1_000_000 });
}

function describeInvalid({ min, max, maxLength, ...problem }: InvalidField): string {
  const words = fileProblemText.invalidValue;
  const field = quotable(problem.field);
  if (min !== undefined) return words.tooSmall({ field, limit: min });
  if (max !== undefined) return words.tooLarge({ field, limit: max });
  if (maxLength !== undefined) return words.tooLong({ field, limit: maxLength });
  return words.other({ field });
}
