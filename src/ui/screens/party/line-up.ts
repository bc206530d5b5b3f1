/** The party as its screen edits it: each seat's holder, with a person's settings and input device. */

import type { Claim } from "../../../main/input/join.ts";
import type { Settings } from "../../../shared/formats/settings.ts";
import { type PartySeat, peopleIn } from "../../../shared/party.ts";
import { MAX_PLAYERS } from "../../../shared/round.ts";
import { personAt, withSidesChanged } from "../../../shared/seating.ts";

type Profile = Settings["players"][number];

export interface LineUp {
  party: readonly PartySeat[];
  /** These two are by person. Profiles beyond the last person wait for whoever joins next. */
  players: readonly Profile[];
  claims: readonly (Claim | null)[];
}

export function isSameClaim(one: Claim | null | undefined, other: Claim): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Seats whoever pressed a button: in a free seat, or else the computer's. Where people have
 * touch to play with, a key or a pad brings a new person. Otherwise it is first theirs who has none.
 */
export function withJoined(lineUp: LineUp, claim: Claim | null, hasTouch: boolean): LineUp {
  const { party, claims } = lineUp;
  const people = [...Array(peopleIn(party)).keys()];
  const seat = party.length < MAX_PLAYERS ? party.length : party.findLastIndex(isComputer);
  const unclaimed = people.find((person) => !claims[person]);
  const onTouch = people.findLast((person) => claims[person]?.kind === "touch");
  const taker = seat < 0 ? (unclaimed ?? onTouch) : hasTouch ? undefined : unclaimed;
  if (isOwnDevice(claim) && taker !== undefined) return withClaim(lineUp, taker, claim);
  if (seat < 0) return lineUp;
  const person = personAt(lineUp.party, seat);
  const moved = withPersonMoved(lineUp, people.length, person);
  return withClaim({ ...moved, party: party.toSpliced(seat, 1, "person") }, person, claim);
}

/** The seats after it move up. */
export function withoutSeat(lineUp: LineUp, seat: number): LineUp {
  const party = lineUp.party.toSpliced(seat, 1);
  if (lineUp.party[seat] !== "person") return { ...lineUp, party };
  const last = peopleIn(party);
  return withClaim(
    { ...withPersonMoved(lineUp, personAt(lineUp.party, seat), last), party },
    last,
    null,
  );
}

export function withOtherSides(lineUp: LineUp): LineUp {
  const last = lineUp.party.length - 1;
  const party = withSidesChanged(lineUp.party);
  if (lineUp.party[last] !== "person") return { ...lineUp, party };
  return { ...withPersonMoved(lineUp, personAt(lineUp.party, last), personAt(party, 1)), party };
}

/** Those who joined by keys or a gamepad become this device's first people. */
export function withOwnDevicesFirst(lineUp: LineUp): LineUp {
  const owners = lineUp.claims.flatMap((claim, person) => (isOwnDevice(claim) ? [person] : []));
  return owners.reduce((now, person, place) => withPersonMoved(now, person, place), lineUp);
}

export function isOwnDevice(claim: Claim | null): boolean {
  return claim !== null && claim.kind !== "touch";
}

function isComputer(seat: PartySeat): boolean {
  return seat !== "person";
}

function withClaim(lineUp: LineUp, person: number, claim: Claim | null): LineUp {
  return { ...lineUp, claims: claimsOf(lineUp).with(person, claim) };
}

function withPersonMoved(lineUp: LineUp, from: number, to: number): LineUp {
  const profiles = lineUp.players.map((player, profile) => ({ profile, ...player }));
  const players = moved(profiles, from, to);
  return { ...lineUp, players, claims: moved(claimsOf(lineUp), from, to) };
}

function claimsOf({ players, claims }: LineUp): (Claim | null)[] {
  return players.map((_, person) => claims[person] ?? null);
}

function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}
