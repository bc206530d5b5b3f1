/** Finite State Entropy tables (RFC 8878, 4.1): each state gives a symbol and leads to the next. */

import { highestBit, readBits } from "./bits.ts";

const MOST_SYMBOLS = 256;
const MOST_ACCURACY = 9;
/** The share of a symbol that is too rare for a whole state. It gets one all the same. */
const RARE = -1;

/** How the 2 ** `accuracy` states are shared among the symbols. */
export interface Distribution {
  accuracy: number;
  shares: readonly number[];
}

export interface EntropyTable {
  accuracy: number;
  /** The next state is `base` plus a number of that many `bits`. */
  states: readonly { symbol: number; bits: number; base: number }[];
}

export function readDistribution(bytes: Uint8Array, at: number): Distribution & { end: number } {
  let position = at * 8;
  const take = (count: number) => {
    position += count;
    return readBits(bytes, position - count, count);
  };
  const accuracy = take(4) + 5;
  if (accuracy > MOST_ACCURACY) throw new RangeError("The table is too large");
  const shares: number[] = [];
  for (let left = 1 << accuracy; left > 0; ) {
    // The smallest values take a bit less than the rest.
    const bits = highestBit(left + 1);
    const shortValues = (2 << bits) - left - 2;
    const low = take(bits);
    const share = (low >= shortValues && take(1) ? low + (1 << bits) - shortValues : low) - 1;
    shares.push(share);
    left -= Math.abs(share);
    for (let repeats = share === 0 ? 3 : 0; repeats === 3 && shares.length <= MOST_SYMBOLS; ) {
      repeats = take(2);
      shares.push(...new Array<number>(repeats).fill(0));
    }
    if (shares.length > MOST_SYMBOLS) throw new RangeError("The table has too many symbols");
  }
  return { accuracy, shares, end: Math.ceil(position / 8) };
}

export function buildTable({ accuracy, shares }: Distribution): EntropyTable {
  const size = 1 << accuracy;
  const symbols = new Array<number>(size).fill(0);
  let firstRare = size;
  for (const [symbol, share] of shares.entries()) if (share === RARE) symbols[--firstRare] = symbol;

  const stride = (size >> 1) + (size >> 3) + 3;
  let state = 0;
  for (const [symbol, share] of shares.entries()) {
    for (let left = share; left > 0; left--) {
      symbols[state] = symbol;
      do state = (state + stride) % size;
      while (state >= firstRare);
    }
  }

  const ranks = shares.map(Math.abs);
  const states = symbols.map((symbol) => {
    const rank = ranks[symbol] ?? 1;
    ranks[symbol] = rank + 1;
    const bits = accuracy - highestBit(rank);
    return { symbol, bits, base: (rank << bits) - size };
  });
  return { accuracy, states };
}
