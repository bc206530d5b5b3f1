/** The changes that a host makes to the lobby. Each returns a new state. */

import type { Seat } from "../../shared/formats/replay.ts";
import { MAX_MEMBERS } from "../../shared/online/relay.ts";
import {
  type Choice,
  MAX_REMOVED,
  type Member,
  type RoomSeat,
  type RoomState,
} from "../../shared/online/room-messages.ts";
import { EMPTY_TALLY } from "../../shared/tally.ts";

type Person = Exclude<RoomSeat, "computer" | null>;

export function newLobby(host: Member, choice: Choice, seatCount: number): RoomState {
  const empty = { revision: 0, removed: [], isLocked: false, next: null, round: null };
  const untallied = { tally: EMPTY_TALLY, talliedRound: null };
  return withSeatCount({ ...empty, ...untallied, members: [host], choice, seats: [] }, seatCount);
}

export function isMember({ members }: RoomState, device: string): boolean {
  return members.some(({ id }) => id === device);
}

export function deviceIn(seat: RoomSeat | undefined): string | null {
  return seat && seat !== "computer" ? seat.device : null;
}

export function seatsOf({ seats }: RoomState, device: string): number[] {
  return seats.flatMap((seat, index) => (deviceIn(seat) === device ? [index] : []));
}

/** The seats as a round would have them. */
export function holdersOf({ seats, members }: RoomState): Seat[] {
  return seats.map((seat) => {
    if (!seat || seat === "computer") return { name: "", computer: seat !== null };
    const member = members.find(({ id }) => id === seat.device);
    return { name: member?.names[seat.person] ?? "", computer: false };
  });
}

/** Why a newcomer may not join, if so. */
export function refusalFor(state: RoomState, device: string) {
  if (state.removed.includes(device)) return "removed";
  if (state.isLocked) return "locked";
  return state.members.length >= MAX_MEMBERS ? "full" : undefined;
}

/** Adds a member, or updates one in its place. */
export function withMember(state: RoomState, member: Member): RoomState {
  const members = isMember(state, member.id)
    ? state.members.map((other) => (other.id === member.id ? member : other))
    : [...state.members, member];
  return assignSeats({ ...state, members });
}

export function withoutMember(state: RoomState, device: string): RoomState {
  return assignSeats({ ...state, members: state.members.filter(({ id }) => id !== device) });
}

export function withRemoved(state: RoomState, device: string): RoomState {
  const removed = [...state.removed, device].slice(-MAX_REMOVED);
  return withoutMember({ ...state, removed }, device);
}

export function withSeatCount(state: RoomState, length: number): RoomState {
  const seats = Array.from({ length }, (_, seat) => state.seats[seat] ?? null);
  return assignSeats({ ...state, seats });
}

export function withSeat(state: RoomState, seat: number, holder: "computer" | null): RoomState {
  const seats = state.seats.map((other, index) => (index === seat ? holder : other));
  return assignSeats({ ...state, seats });
}

/** Takes a seat from whoever has it, for this device's first person who has none. */
export function withSeatPassed(state: RoomState, seat: number, device: string): RoomState {
  const person = standing(state).find((one) => one.device === device);
  return person
    ? { ...state, seats: state.seats.map((one, at) => (at === seat ? person : one)) }
    : state;
}

/** Fills the empty seats in order of arrival. */
export function withSeatsFilled(state: RoomState): RoomState {
  const queue = standing(state);
  return { ...state, seats: state.seats.map((seat) => seat ?? queue.shift() ?? null) };
}

export function withoutRound(state: RoomState): RoomState {
  return withSeatsFilled({ ...state, round: null });
}

/** The people who want to play and have no seat, in order of arrival. */
export function standing(state: RoomState): Person[] {
  return peopleIn(state).filter((person) => !state.seats.some((seat) => holds(person, seat)));
}

function peopleIn({ members }: RoomState): Person[] {
  return members.flatMap(({ id, names, role }) =>
    role === "screen" ? [] : names.map((_, person) => ({ device: id, person })),
  );
}

function holds({ device, person }: Person, seat: RoomSeat): boolean {
  return seat !== "computer" && seat?.device === device && seat.person === person;
}

/** People keep their seats while they want them. During a round, a seat waits for its own player. */
function assignSeats(state: RoomState): RoomState {
  const people = peopleIn(state);
  const isKept = (seat: RoomSeat) => seat === "computer" || people.some((one) => holds(one, seat));
  const kept = { ...state, seats: state.seats.map((seat) => (isKept(seat) ? seat : null)) };
  const { round } = state;
  if (!round) return withSeatsFilled(kept);
  const restore = (lobby: RoomState, holder: RoomSeat, seat: number) =>
    holder ? lobby : withSeatPassed(lobby, seat, round.owners[seat] ?? "");
  return kept.seats.reduce(restore, kept);
}

/** Each member writes its own residue, so that two hosts who are cut off never share a number. */
export function nextRevision({ members }: RoomState, after: number, host: string): number {
  const rank = members.findIndex(({ id }) => id === host);
  return (Math.floor(after / MAX_MEMBERS) + 1) * MAX_MEMBERS + rank;
}
