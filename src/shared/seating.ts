/** Fits a party to a mode, and turns it into a round's seats and back. */

import type { Seat } from "./formats/replay.ts";
import type { Settings } from "./formats/settings.ts";
import type { Mode } from "./game-info.ts";
import { type Party, type PartySeat, partyOfSize, peopleIn } from "./party.ts";

/** The computer fills the seats that a mode cannot do without. Strengths are only for contests. */
export function fitParty(party: Party, { players: { min, max }, contest }: Mode): Party {
  const missing = Math.max(min - party.length, 0);
  const seats = contest ? party : withoutStrengths(party);
  return [...seats, ...partyOfSize(missing, 0)].slice(0, Math.max(max, 1));
}

export function withoutStrengths(party: Party): PartySeat[] {
  return party.map((seat) => (seat === "person" ? seat : "computer"));
}

export function partyOf(seats: readonly Seat[]): Party {
  return seats.map(({ computer, strength }) => (computer ? (strength ?? "computer") : "person"));
}

/** Counts the people only, from 0. */
export function personAt(party: Party, seat: number): number {
  return peopleIn(party.slice(0, seat));
}

/** `people` are in the order of their seats. */
export function seatsOf(party: Party, people: Settings["players"] = []): Seat[] {
  return party.map((holder, seat) => {
    if (holder === "person") {
      const person = personAt(party, seat);
      const { nickname = "", profile = person } = people[person] ?? {};
      return { name: nickname, computer: false, ...(profile !== seat && { profile }) };
    }
    return { name: "", computer: true, ...(holder !== "computer" && { strength: holder }) };
  });
}

/** The last seat's holder goes second, which gives each pairing of teams in turn. */
export function withSidesChanged<Holder>(seats: readonly Holder[]): Holder[] {
  return seats.slice(0, -1).toSpliced(1, 0, ...seats.slice(-1));
}
