/**
 * What a device sends during a round. Each packet stands alone and repeats all that is not yet
 * acknowledged, so any of them may be lost. It is one string of digits, followed by a JSON array of
 * any action names that are not in the game's vocabulary.
 */

import * as v from "valibot";
import type { ActionList } from "../../shared/actions.ts";
import { decodeDigits, encodeDigits } from "../../shared/formats/digits.ts";
import { actionListSchema, MAX_TICKS } from "../../shared/formats/replay.ts";
import type { TickInput } from "./agreed-log.ts";

/** A track's lists for consecutive ticks. */
export interface Offer {
  track: number;
  from: number;
  lists: readonly ActionList[];
}

/** Part of the agreed log. `hash` covers all that comes before it. */
export interface Slice {
  from: number;
  hash: number;
  inputs: readonly TickInput[];
}

export interface StateCheck {
  tick: number;
  hash: number;
}

/** Players are the devices that own a track, numbered in the order of their first one. */
export interface Packet {
  /** Counts up to `SEQUENCES`, and starts again. */
  sequence: number;
  term: number;
  /** The player that the sender follows, which may be itself. */
  leader: number | null;
  /** Whether its log is known to be a prefix of that leader's. */
  isSynced: boolean;
  isAway: boolean;
  /** Whether it has confirmed the round's result. */
  isOver: boolean;
  /** Acknowledges this much of the log. */
  logLength: number;
  tick: number;
  /** For each player: how many ticks ahead the sender was of that player's latest packet. */
  advantages: readonly number[];
  /** From the leader: the players whose tracks the computer is minding. */
  minded: readonly number[];
  offers: readonly Offer[];
  slice: Slice | null;
  check: StateCheck | null;
}

export const SEQUENCES = 1024;
export const MAX_PACKET_LENGTH = 6000;
export const MAX_SLICE_TICKS = 4000;
const MAX_OFFER_TICKS = 1000;
const MAX_TICK = MAX_TICKS + MAX_OFFER_TICKS;
const ROUND_TAGS = 32 * 32;

export interface PacketFormat {
  /** Tells this round's packets from those of the one before. */
  round: number;
  tracks: number;
  players: number;
  /** The usual action names, each of which then costs one character. */
  vocabulary: readonly string[];
}

const zigzag = (number: number) => (number < 0 ? -2 * number - 1 : 2 * number);
const unzigzag = (number: number) => (number % 2 === 1 ? -(number + 1) / 2 : number / 2);
const bitsOf = (flags: readonly boolean[]) =>
  flags.reduce((sum, flag, bit) => sum + (flag ? 1 << bit : 0), 0);

export function encodePacket(packet: Packet, format: PacketFormat): string {
  const { logLength, slice, check } = packet;
  const words = [...format.vocabulary];
  const numbers: number[] = [];
  const writeTick = (tick: number) => numbers.push(zigzag(tick - logLength));
  const wordOf = (name: string) =>
    words.includes(name) ? words.indexOf(name) : words.push(name) - 1;

  /** A list is written out where it is first used, and by its number after that. */
  const written: string[] = [];
  const writeList = (list: ActionList, key: string) => {
    if (written.includes(key)) return numbers.push(2 * written.indexOf(key));
    written.push(key);
    numbers.push(2 * list.length + 1);
    for (const action of list) {
      if (typeof action === "string") {
        numbers.push(2 * wordOf(action));
      } else {
        const [name, ...integers] = action;
        numbers.push(2 * wordOf(name) + 1, integers.length, ...integers.map(zigzag));
      }
    }
  };
  const writeRuns = (lists: readonly ActionList[]) => {
    const keys = lists.map((list) => JSON.stringify(list));
    for (let start = 0, end = 1; start < lists.length; end++) {
      if (keys[end] === keys[start]) continue;
      writeList(lists[start] ?? [], keys[start] ?? "");
      numbers.push(end - start);
      start = end;
    }
  };

  const flags = [packet.isSynced, packet.isAway, packet.isOver, slice !== null, check !== null];
  numbers.push(format.round % ROUND_TAGS, packet.sequence, bitsOf(flags), packet.term);
  numbers.push((packet.leader ?? -1) + 1, logLength);
  writeTick(packet.tick);
  numbers.push(...packet.advantages.map(zigzag));
  numbers.push(packet.minded.reduce((sum, player) => sum + (1 << player), 0));
  numbers.push(packet.offers.length);
  for (const { track, from, lists } of packet.offers) {
    numbers.push(track, lists.length);
    writeTick(from);
    writeRuns(lists);
  }
  if (slice) {
    numbers.push(slice.hash, slice.inputs.length);
    writeTick(slice.from);
    for (let track = 0; track < format.tracks; track++)
      writeRuns(slice.inputs.map((input) => input[track] ?? []));
  }
  if (check) numbers.push(check.tick, check.hash);
  const spelled = words.slice(format.vocabulary.length);
  return encodeDigits(numbers) + (spelled.length > 0 ? JSON.stringify(spelled) : "");
}

/**
 * Null for anything but a well-formed packet of this round. A spectator's may hold no input, which
 * could expand to thousands of ticks.
 */
export function decodePacket(
  text: string,
  format: PacketFormat,
  isFromPlayer = true,
): Packet | null {
  if (text.length > MAX_PACKET_LENGTH) return null;
  const split = text.includes("[") ? text.indexOf("[") : text.length;
  try {
    const spelled: unknown[] = JSON.parse(text.slice(split) || "[]");
    const numbers = decodeDigits(text.slice(0, split)) ?? [];
    return new PacketReader(numbers, [...format.vocabulary, ...spelled], format).read(isFromPlayer);
  } catch {
    return null;
  }
}

/** Throws at the first number that is missing or out of range. */
class PacketReader {
  private position = 0;
  private logLength = 0;
  private readonly lists: ActionList[] = [];

  constructor(
    private readonly numbers: readonly number[],
    private readonly words: readonly unknown[],
    private readonly format: PacketFormat,
  ) {}

  read(hasInput: boolean): Packet | null {
    const { round, tracks, players } = this.format;
    if (this.next() !== round % ROUND_TAGS) return null;
    const [sequence, flags, term] = [this.next(SEQUENCES - 1), this.next(), this.next(MAX_TICK)];
    const has = (bit: number) => (flags & (1 << bit)) !== 0;
    const leader = this.next(players) - 1;
    this.logLength = this.next(MAX_TICK);
    const tick = this.tick();
    const advantages = this.repeat(players, () => unzigzag(this.next()));
    const minded = this.next();
    const packet = {
      ...{ sequence, term, tick, advantages, logLength: this.logLength },
      ...{ isSynced: has(0), isAway: has(1), isOver: has(2) },
      leader: leader < 0 ? null : leader,
      minded: [...advantages.keys()].filter((player) => minded & (1 << player)),
      offers: this.repeat(this.next(hasInput ? tracks : 0), () => this.offer()),
      slice: has(3) && hasInput ? this.slice() : null,
      check: has(4) ? { tick: this.next(MAX_TICK), hash: this.next() } : null,
    };
    return this.position === this.numbers.length ? packet : null;
  }

  private offer(): Offer {
    const [track, length] = [this.next(this.format.tracks - 1), this.next(MAX_OFFER_TICKS)];
    return { track, from: this.tick(), lists: this.runs(length) };
  }

  private slice(): Slice {
    const [hash, length, from] = [this.next(), this.next(MAX_SLICE_TICKS), this.tick()];
    const tracks = this.repeat(this.format.tracks, () => this.runs(length));
    const inputs = this.repeat(length, (tick) => tracks.map((lists) => lists[tick] ?? []));
    return { from, hash, inputs };
  }

  private runs(length: number): ActionList[] {
    const lists: ActionList[] = [];
    while (lists.length < length) {
      const list = this.list();
      lists.push(...this.repeat(this.next(length - lists.length), () => list));
    }
    return lists;
  }

  /** It is held to the limits of a replay, in which it will be stored. */
  private list(): ActionList {
    const head = this.next(MAX_PACKET_LENGTH);
    if (head % 2 === 0) return v.parse(actionListSchema, this.lists[head / 2]);
    const list = v.parse(
      actionListSchema,
      this.repeat((head - 1) / 2, () => this.action()),
    );
    this.lists.push(list);
    return list;
  }

  private action(): unknown {
    const head = this.next();
    const name = this.words[head >> 1];
    if (head % 2 === 0) return name;
    return [name, ...this.repeat(this.next(MAX_PACKET_LENGTH), () => unzigzag(this.next()))];
  }

  private tick(): number {
    return this.within(this.logLength + unzigzag(this.next()), MAX_TICK);
  }

  private next(most = Number.POSITIVE_INFINITY): number {
    return this.within(this.numbers[this.position++] ?? -1, most);
  }

  private within(number: number, most: number): number {
    if (number < 0 || number > most) throw new RangeError("Not a packet");
    return number;
  }

  private repeat<Item>(length: number, read: (index: number) => Item): Item[] {
    return Array.from({ length }, (_, index) => read(index));
  }
}
