/** How far the player has come, and what each stop on the map holds. */

import type { Listing } from "../../../../main/storage/listing.ts";
import { isReached } from "../../../../main/storage/records.ts";
import type { Progress } from "../../../../shared/formats/progress.ts";
import { ABILITY_UNLOCKS, actOf, closesAct, TOWER_UNLOCKS } from "../../model/campaign.ts";
import { ABILITIES, BOSSES, type Boss, TOWER_KINDS } from "../../model/kinds.ts";
import { LEVELS, type ModeName } from "../../model/medals.ts";
import { GAME } from "./purse.ts";

export type StopState = "locked" | "open" | "won";

/** The mode as records and addresses name it. */
export function modeParameter(mode: ModeName): string | undefined {
  return mode === "usual" ? undefined : mode;
}

export function stateOfStop(records: readonly Progress[], level: number): StopState {
  if (records.some((one) => one.level === level && one.won && !one.mode)) return "won";
  return isReached(GAME, records, level) ? "open" : "locked";
}

export function canPlay(records: readonly Progress[], level: number, mode: ModeName): boolean {
  return isReached(GAME, records, level, mode);
}

export function furthestStop(records: readonly Progress[]): number {
  return LEVELS.findLast((level) => stateOfStop(records, level) !== "locked") ?? 1;
}

/** Where the player last played, or is about to. `rounds` has the newest first. */
export function currentStop(records: readonly Progress[], rounds: readonly Listing[]): number {
  const furthest = furthestStop(records);
  const latest = rounds.find(({ game, shelf }) => game === GAME && shelf !== "received");
  return Math.min(latest?.setup.level ?? furthest, furthest);
}

export function bossOf(level: number): Boss | undefined {
  return closesAct(level) ? BOSSES[actOf(level) - 1] : undefined;
}

export function unlockedOn(level: number) {
  return {
    towers: TOWER_KINDS.filter((kind) => TOWER_UNLOCKS[kind] === level),
    abilities: ABILITIES.filter((ability) => ABILITY_UNLOCKS[ability] === level),
  };
}
