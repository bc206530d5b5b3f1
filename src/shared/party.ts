/** Who is to play, seat by seat, before a round is set up. */

import { DIFFICULTIES } from "./round.ts";

/** A difficulty stands for a computer of that strength. "computer" follows the round's difficulty. */
export const PARTY_SEATS = ["person", "computer", ...DIFFICULTIES] as const;
export type PartySeat = (typeof PARTY_SEATS)[number];
export type Party = readonly PartySeat[];

export const SOLO: Party = ["person"];

/** The people first, and the computer in the other seats. */
export function partyOfSize(length: number, people = length): PartySeat[] {
  return Array.from({ length }, (_, seat) => (seat < people ? "person" : "computer"));
}

export function peopleIn(party: Party): number {
  return party.filter((seat) => seat === "person").length;
}
