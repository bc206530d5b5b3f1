/**
 * Why a replay, link, backup or stored record was refused. Each message follows the name of the
 * thing on one line, so it starts in lower case and has no full stop.
 */

import type { FormatProblem } from "../../formats/problems.ts";
import type { InvalidField } from "../../formats/schemas.ts";

const UPDATE = "update Pocket Arcade to open it";

function size(bytes: number): string {
  return bytes < 1_000_000 ? `${bytes / 1000} kB` : `${bytes / 1_000_000} MB`;
}

function describeInvalid({ field, min, max, maxLength }: InvalidField): string {
  const value = `the value of ${JSON.stringify(field)}`;
  if (min !== undefined) return `${value} must be at least ${min.toLocaleString("en")}`;
  const limit = (max ?? maxLength)?.toLocaleString("en");
  if (limit === undefined) return `${value} is missing or not allowed`;
  return `${value} is ${max === undefined ? "longer than" : "over"} the limit of ${limit}`;
}

export function describeFormatProblem(problem: FormatProblem): string {
  switch (problem.code) {
    case "empty":
      return "it is empty";
    case "too-large":
      return `it is too large; the limit is ${size(problem.limitBytes)}`;
    case "too-deep":
      return `its data is nested more than ${problem.limit} deep`;
    case "not-json":
      return "it is cut short, damaged or not a Pocket Arcade file";
    case "wrong-format":
      return `it is not a Pocket Arcade ${problem.expected}`;
    case "newer-format":
      return `it is from a newer version (format ${problem.version}; this one reads ${problem.supported}); ${UPDATE}`;
    case "newer-rules":
      return `it is from a newer version (rules ${problem.version}; this one has ${problem.supported}); ${UPDATE}`;
    case "unknown-game":
      return `it is for a game that this version lacks (${problem.game}); ${UPDATE}`;
    case "altered":
      return "it was altered or damaged after it was saved: its checksum does not match";
    case "not-a-link":
      return "it is not the kind of link that opens here";
    case "broken-link":
      return "the link is cut short or damaged; ask for it again, or for the file";
    case "invalid":
      return describeInvalid(problem);
    case "bad-checkpoint":
      return `it does not play out as recorded: checkpoint ${problem.checkpoint} (tick ${problem.tick}) is the first that differs`;
    case "wrong-ending":
      return `it does not end as recorded: the outcome or score at tick ${problem.tick} differs`;
  }
}
