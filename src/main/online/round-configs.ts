/**
 * The configs of the room's rounds. The lobby names each by a hash, and a device that lacks one asks
 * the members in turn for its parts, one at a time.
 */

import type { RoundConfig } from "../../shared/formats/replay.ts";
import { hashText } from "../../shared/hash.ts";
import {
  PART_LENGTH,
  type RoomMessage,
  type RoomRound,
} from "../../shared/online/room-messages.ts";
import { type Cause, causeOf } from "../failure.ts";

/** Milliseconds before the next member is asked, and before a failed load is tried again. */
const RETRY = { part: 700, load: 3000 };

interface Entry {
  round: RoomRound;
  parts: string[];
  config?: RoundConfig;
  failure?: Cause;
  isLoading?: boolean;
  retryAt: number;
  /** How many requests went unanswered, which picks the member to ask. */
  misses: number;
  asked?: string;
}

export class RoundConfigs {
  private entries: Entry[] = [];

  constructor(
    private readonly send: (device: string, message: RoomMessage) => void,
    /** Checks a packed config, and downloads its game. */
    private readonly load: (packed: string) => Promise<RoundConfig>,
    /** Packed configs that this device already has, by round id. */
    private readonly known: Record<string, string>,
  ) {}

  add(id: string, packed: string): void {
    this.known[id] = packed;
  }

  configOf(round: RoomRound | null | undefined): RoundConfig | undefined {
    return this.find(round?.id)?.config;
  }

  get failure(): Cause | undefined {
    return this.entries.find(({ failure }) => failure)?.failure;
  }

  /** Fetches and loads these rounds from `members`, and drops all others. */
  update(now: number, rounds: readonly RoomRound[], members: readonly string[]): void {
    const dropped = this.entries.filter((entry) => !rounds.some(({ id }) => id === entry.round.id));
    for (const { round } of dropped) delete this.known[round.id];
    this.entries = rounds.map(
      (round) => this.find(round.id) ?? { round, parts: [], retryAt: now, misses: 0 },
    );
    for (const entry of this.entries) {
      if (entry.config || entry.isLoading || now < entry.retryAt) continue;
      const packed = this.known[entry.round.id];
      if (packed) void this.open(entry, packed, now);
      else this.ask(entry, members, now);
    }
  }

  onWant(device: string, round: string, part: number): void {
    const packed = this.find(round) && this.known[round];
    const text = packed?.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH);
    if (text) this.send(device, { type: "part", round, part, text });
  }

  onPart(device: string, id: string, part: number, text: string): void {
    const entry = this.find(id);
    if (entry?.asked !== device || part !== entry.parts.length) return;
    entry.parts.push(text);
    entry.asked = undefined;
    entry.retryAt = 0;
    if (entry.parts.length < entry.round.parts) return;
    const packed = entry.parts.splice(0).join("");
    if (hashText(packed) === entry.round.hash) this.known[id] = packed;
    else entry.misses++;
  }

  private find(id: string | undefined): Entry | undefined {
    return this.entries.find(({ round }) => round.id === id);
  }

  private ask(entry: Entry, members: readonly string[], now: number): void {
    if (entry.asked) entry.misses++;
    entry.asked = members[entry.misses % members.length];
    entry.retryAt = now + RETRY.part;
    const want = { type: "want", round: entry.round.id, part: entry.parts.length } as const;
    if (entry.asked) this.send(entry.asked, want);
  }

  private async open(entry: Entry, packed: string, now: number): Promise<void> {
    entry.isLoading = true;
    try {
      entry.config = await this.load(packed);
      entry.failure = undefined;
    } catch (error) {
      entry.failure = causeOf(error);
      entry.retryAt = now + RETRY.load;
    }
    entry.isLoading = false;
  }
}
