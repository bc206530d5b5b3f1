/** Which rounds, records and works are kept. Pure functions from holdings to holdings. */

import {
  type Challenge,
  challengeKey,
  mergeProgress,
  type Progress,
} from "../../shared/formats/progress.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import type { Work } from "../../shared/formats/work.ts";
import { isFreeMode } from "../../shared/games/registry.ts";
import { ENDLESS } from "../../shared/round.ts";
import { type Holdings, newestFirst } from "./holdings.ts";

/** How many rounds each game keeps on each shelf, besides its best ones. */
export const SHELF_SIZE = { suspended: 3, played: 20, received: 20 } as const;

export function challengeOf({ game, setup: { mode, difficulty, level } }: Replay): Challenge {
  return { game, mode, difficulty, level };
}

export function setsRecords({ game, setup, practice }: Replay): boolean {
  return !practice && !isFreeMode(game, setup.mode);
}

export function onShelf(
  rounds: readonly SavedRound[],
  game: string,
  shelf: SavedRound["shelf"],
): SavedRound[] {
  return rounds.filter((round) => round.replay.game === game && round.shelf === shelf);
}

/** The player's highest-scoring win, or endless round, of each level and difficulty. */
export function bestRounds(rounds: readonly SavedRound[]): SavedRound[] {
  const scoreOf = (round?: SavedRound) => round?.replay.result?.score ?? -1;
  const best = new Map<string, SavedRound>();
  for (const round of rounds) {
    const { result, setup } = round.replay;
    const counts = result?.outcome === "won" || (result && setup.mode === ENDLESS);
    if (round.shelf !== "played" || !setsRecords(round.replay) || !counts) continue;
    const key = challengeKey(challengeOf(round.replay));
    if (scoreOf(round) >= scoreOf(best.get(key))) best.set(key, round);
  }
  return [...best.values()];
}

/** An unfinished round that leaves the suspended shelf lives on as a replay, open to take-over. */
export function retired({ shortcut: _shortcut, ...round }: SavedRound): SavedRound {
  return { ...round, shelf: "played" };
}

export function withoutRound(holdings: Holdings, id: string): Holdings {
  return { ...holdings, rounds: holdings.rounds.filter((round) => round.id !== id) };
}

/** Adds or replaces a round, then trims its game's shelves. */
export function withRound(holdings: Holdings, round: SavedRound): Holdings {
  const { game } = round.replay;
  const overflow = (rounds: SavedRound[], shelf: SavedRound["shelf"]) =>
    onShelf(rounds, game, shelf).slice(SHELF_SIZE[shelf]);

  // The new round goes first whatever its date, in case the device's clock was set back.
  const all = [round, ...withoutRound(holdings, round.id).rounds];
  // Rounds left while trying out a map or a bot come thick and fast, so they share one place.
  const trials = onShelf(all, game, "suspended").filter(
    ({ replay: { setup } }) => setup.bots || isFreeMode(game, setup.mode),
  );
  const others = all.filter((one) => !trials.includes(one));
  const crowdedOut = [...trials.slice(1), ...overflow(others, "suspended")];
  const moved = [...crowdedOut.map(retired), ...all.filter((one) => !crowdedOut.includes(one))];
  const best = bestRounds(moved);
  const dropped = [...overflow(moved, "played"), ...overflow(moved, "received")];
  const kept = moved.filter((one) => best.includes(one) || !dropped.includes(one));
  return { ...holdings, rounds: newestFirst(kept) };
}

export function findProgress(
  progress: readonly Progress[],
  challenge: Challenge,
): Progress | undefined {
  const key = challengeKey(challenge);
  return progress.find((record) => challengeKey(record) === key);
}

export function withProgress(holdings: Holdings, record: Progress): Holdings {
  const earlier = findProgress(holdings.progress, record);
  const others = holdings.progress.filter((other) => other !== earlier);
  return { ...holdings, progress: [...others, mergeProgress(earlier, record)] };
}

export function withoutWork(holdings: Holdings, id: string): Holdings {
  return { ...holdings, works: holdings.works.filter((work) => work.id !== id) };
}

/** Of two versions of a work, the later is kept. */
export function withWork(holdings: Holdings, work: Work): Holdings {
  const isOutdated = holdings.works.some((one) => one.id === work.id && one.savedAt > work.savedAt);
  if (isOutdated) return holdings;
  return { ...holdings, works: newestFirst([work, ...withoutWork(holdings, work.id).works]) };
}

/** Adds a backup's contents. Of two saves of one round or work, the later is kept. */
export function merged(holdings: Holdings, incoming: Holdings): Holdings {
  const rounds = new Map<string, SavedRound>();
  for (const round of newestFirst([...holdings.rounds, ...incoming.rounds])) {
    if (!rounds.has(round.id)) rounds.set(round.id, round);
  }
  const withRounds = { ...holdings, rounds: [...rounds.values()] };
  return incoming.works.reduce(withWork, incoming.progress.reduce(withProgress, withRounds));
}
