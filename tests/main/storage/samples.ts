/** Small valid records. Storage never runs a replay, so these need not play. */

import type { Holdings } from "../../../src/main/storage/holdings.ts";
import type { Progress } from "../../../src/shared/formats/progress.ts";
import type { Replay } from "../../../src/shared/formats/replay.ts";
import type { SavedRound } from "../../../src/shared/formats/saved-round.ts";

export const NOTHING: Holdings = { rounds: [], progress: [], works: [] };

export function round(
  id: string,
  shelf: SavedRound["shelf"],
  savedAt: number,
  changes: Partial<Replay> = {},
): SavedRound {
  const replay: Replay = {
    game: "tanks",
    setup: { rules: 1, level: 1, players: 1, difficulty: "normal" },
    seed: 7,
    seats: [{ name: "", computer: false }],
    practice: false,
    ticks: 0,
    tracks: [],
    checkpoints: "",
    result: null,
    ...changes,
  };
  return { id, shelf, savedAt, replay };
}

export function record(changes: Partial<Progress> = {}): Progress {
  const challenge = { game: "tanks", difficulty: "normal", level: 1 } as const;
  return { ...challenge, won: false, score: 0, medals: [], ...changes };
}

export function idsOf(rounds: readonly SavedRound[]): string[] {
  return rounds.map(({ id }) => id);
}
