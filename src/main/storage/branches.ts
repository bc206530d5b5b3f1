/** Two tabs or devices can continue one round. Tells a later save from a diverged one. */

import { decodeDigits } from "../../shared/formats/digits.ts";
import type { RoundInput, Track } from "../../shared/formats/replay.ts";

/** The last run of the earlier track may have been cut short by its save. */
function beginsWith(later: Track | undefined, earlier: Track): boolean {
  const runs = decodeDigits(later?.runs ?? "") ?? [];
  const earlierRuns = decodeDigits(earlier.runs) ?? [];
  const last = earlierRuns.length - 1;
  const lists = later?.lists.slice(0, earlier.lists.length);
  return (
    JSON.stringify(lists) === JSON.stringify(earlier.lists) &&
    earlierRuns.every((number, index) =>
      index === last ? number <= (runs[index] ?? 0) : number === runs[index],
    )
  );
}

/** Whether `earlier` is a prefix of `later`. */
export function extendsInput(later: RoundInput, earlier: RoundInput): boolean {
  if (earlier.ticks === 0) return true;
  return (
    earlier.ticks <= later.ticks &&
    earlier.tracks.every((track, player) => beginsWith(later.tracks[player], track))
  );
}
