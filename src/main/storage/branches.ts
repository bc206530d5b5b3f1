/** Two tabs, or two devices, can continue one round. This tells a later save from a different one. */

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

/** Whether all that was played in `earlier` is in `later` too. */
export function extendsInput(later: RoundInput, earlier: RoundInput): boolean {
  if (earlier.ticks === 0) return true;
  return (
    earlier.ticks <= later.ticks &&
    earlier.tracks.every((track, player) => beginsWith(later.tracks[player], track))
  );
}
