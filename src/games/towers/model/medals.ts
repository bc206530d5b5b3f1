/** The medals that a player has earned, and the ranks of perks that they pay for. */

import type { MedalRecord } from "../../../shared/round.ts";
import { towersInfo } from "../info.ts";
import { priceOfRanks, type Ranks, readRanks } from "./perks.ts";

/** The hearts that must be kept for each medal. */
export const MEDAL_HEARTS = { bronze: 1, silver: 3, gold: 5 } as const;
/** In the endless mode, the wave that must be reached for each. */
export const MEDAL_WAVES = { bronze: 8, silver: 12, gold: 16 } as const;

export type ModeName = keyof typeof towersInfo.modes;

export const MODES = Object.keys(towersInfo.modes) as ModeName[];
export const LEVELS = Array.from({ length: towersInfo.levelFiles }, (_, index) => index + 1);
export const ALL_MEDALS =
  LEVELS.length * MODES.flatMap((mode) => towersInfo.modes[mode].medals).length;

/** Earned at any difficulty, by any number of people. */
export function medalsOn(records: readonly MedalRecord[], level: number, mode: ModeName): string[] {
  const own = records.filter((one) => one.level === level && (one.mode ?? "usual") === mode);
  return towersInfo.modes[mode].medals.filter((medal) =>
    own.some(({ medals }) => medals.includes(medal)),
  );
}

/** Each level's medals count once in each mode. */
export function countMedals(records: readonly MedalRecord[]): number {
  return LEVELS.flatMap((level) => MODES.flatMap((mode) => medalsOn(records, level, mode))).length;
}

/** Ranks that cost more than the player has earned count as none at all. */
export function coveredRanks(digits: string | undefined, records: readonly MedalRecord[]): Ranks {
  const ranks = readRanks(digits);
  return priceOfRanks(ranks) <= countMedals(records) ? ranks : readRanks();
}
