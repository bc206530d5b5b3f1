/**
 * Two tabs can continue one suspended round. A save replaces only the saves that it carries on
 * from, so if the tabs play it in different ways, both are kept.
 */

import { decodeDigits } from "../../shared/formats/digits.ts";
import type { Replay, Track } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { hashData } from "../../shared/hash.ts";
import type { Holdings } from "./holdings.ts";
import { withoutRound, withRound } from "./shelves.ts";

/** Leaves room in an id for a branch's mark. */
const STEM_LENGTH = 24;

function stemOf(id: string): string {
  return `${id.slice(0, STEM_LENGTH)}_`;
}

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
export function carriesOn(later: Replay, earlier: Replay): boolean {
  if (earlier.ticks === 0) return true;
  return (
    earlier.ticks <= later.ticks &&
    earlier.tracks.every((track, player) => beginsWith(later.tracks[player], track))
  );
}

/** Removes the saves of a round, and of its branches, that `replay` carries on from. */
export function withoutEarlierSaves(holdings: Holdings, id: string, replay: Replay): Holdings {
  const isEarlier = (round: SavedRound) =>
    (round.id === id || round.id.startsWith(stemOf(id))) && carriesOn(replay, round.replay);
  return { ...holdings, rounds: holdings.rounds.filter((round) => !isEarlier(round)) };
}

/** Another tab's save that is in the way becomes a branch, under an id of its own. */
export function withSave(holdings: Holdings, save: SavedRound): Holdings {
  const rest = withoutEarlierSaves(holdings, save.id, save.replay);
  const rival = rest.rounds.find(({ id }) => id === save.id);
  if (!rival) return withRound(rest, save);
  if (carriesOn(rival.replay, save.replay)) return holdings;
  const branch = { ...rival, id: stemOf(rival.id) + hashData(rival.replay).toString(36) };
  return withRound(withRound(withoutRound(rest, rival.id), branch), save);
}
