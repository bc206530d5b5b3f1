/** A player's records, for the tests of what medals open and buy. */

import type { Progress } from "../../../src/shared/formats/progress.ts";

export function record(level: number, medals: string[], changes: Partial<Progress> = {}): Progress {
  return { game: "towers", difficulty: "normal", level, won: true, score: 900, medals, ...changes };
}

/** The campaign's first levels, each won with all three medals. */
export function goldUpTo(count: number): Progress[] {
  return Array.from({ length: count }, (_, index) =>
    record(index + 1, ["bronze", "silver", "gold"]),
  );
}
