import { fileLinkData } from "../../../../shared/formats/link.ts";
import { type Party, SOLO } from "../../../../shared/party.ts";
import type { Difficulty } from "../../../../shared/round.ts";
import { type Play, pageAddress, playAddress } from "../../../../ui/routing/addresses.ts";
import { DRIVE, MATCH } from "../../info.ts";

const DEFAULTS: Play = { level: 1, party: SOLO, difficulty: "normal" };

/** Of a player's bot or of an opponent. */
export function botAddress(bot: string): string {
  return pageAddress("arena", "edit", { bot });
}

export function lessonRunAddress(level: number): string {
  return playAddress("arena", { ...DEFAULTS, level });
}

export function matchAddress(bots: readonly string[], seed?: number): string {
  return playAddress("arena", { ...DEFAULTS, mode: MATCH, seed, extra: { bots: bots.join() } });
}

export function driveAddress(
  bots: readonly string[],
  party: Party,
  difficulty: Difficulty,
): string {
  const extra = { bots: bots.join() };
  return playAddress("arena", { ...DEFAULTS, mode: DRIVE, party, difficulty, extra });
}

/** The address inside a pasted link, which may have words around it and line breaks in it. */
export function sharedAddress(pasted: string): string {
  return pageAddress("arena", "shared", { data: fileLinkData(pasted, "arena") });
}
