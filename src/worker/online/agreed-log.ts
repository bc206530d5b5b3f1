/** Every track's input for each tick, as the leader has ordered it. A track is a seat or a bot. */

import { type ActionList, isSameList } from "../../shared/actions.ts";
import { hashText } from "../../shared/hash.ts";

/** One list for each track. */
export type TickInput = readonly ActionList[];

/** Twenty bits take four characters in a packet. */
const HASH_MASK = 0xf_ffff;

export function isSameInput(one: TickInput, other: TickInput): boolean {
  return one === other || one.every((list, track) => isSameList(list, other[track] ?? []));
}

export class AgreedLog {
  /** Ticks with the same input share one array. */
  private readonly inputs: TickInput[] = [];
  /** Entry N covers the first N ticks, so two devices can compare all of a prefix at once. */
  private readonly hashes = [0];

  get length(): number {
    return this.inputs.length;
  }

  at(tick: number): TickInput | undefined {
    return this.inputs[tick];
  }

  slice(from: number, to = this.length): TickInput[] {
    return this.inputs.slice(from, to);
  }

  hashOf(length: number): number {
    return (this.hashes[length] ?? 0) & HASH_MASK;
  }

  append(input: TickInput): void {
    const last = this.inputs.at(-1);
    const isSame = last !== undefined && isSameInput(last, input);
    this.inputs.push(isSame ? last : input);
    this.hashes.push(hashText(`${this.hashes.at(-1)}${isSame ? "" : JSON.stringify(input)}`));
  }

  truncate(length: number): void {
    this.inputs.splice(length);
    this.hashes.splice(length + 1);
  }
}
