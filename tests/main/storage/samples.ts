/** Small valid records. Storage never runs a replay, so these need not play. */

import { InputLog } from "../../../src/shared/formats/input-log.ts";
import type { Progress } from "../../../src/shared/formats/progress.ts";
import type { Replay } from "../../../src/shared/formats/replay.ts";
import type { SavedRound } from "../../../src/shared/formats/saved-round.ts";

export const SETUP = { rules: 1, level: 1, players: 1, difficulty: "normal" } as const;

/** One letter for what was held at each tick. */
export function input(moves: string) {
  const inputLog = new InputLog();
  for (const move of moves) inputLog.append([move]);
  return { ticks: moves.length, tracks: [inputLog.write(moves.length)] };
}

export function round(id: string, moves = "l", changes: Partial<Replay> = {}): SavedRound {
  const replay: Replay = {
    game: "tanks",
    setup: SETUP,
    seed: 7,
    seats: [{ name: "", computer: false }],
    practice: false,
    ...input(moves),
    checkpoints: "",
    result: null,
    ...changes,
  };
  return { id, shelf: replay.result ? "played" : "suspended", savedAt: moves.length, replay };
}

export const won = (score = 100) => ({ result: { outcome: "won", score } }) as const;
export const lost = (score = 100) => ({ result: { outcome: "lost", score } }) as const;

export function record(changes: Partial<Progress> = {}): Progress {
  const levelKey = { game: "tanks", difficulty: "normal", level: 1 } as const;
  return { ...levelKey, won: false, score: 0, medals: [], ...changes };
}

export function idsOf(rounds: readonly { id: string }[]): string[] {
  return rounds.map(({ id }) => id);
}
