/**
 * Works out how many bytes a compressed block holds without copying any: its literals, and the
 * lengths of its matches (RFC 8878, 3.1.1.3). It throws if the block is damaged.
 */

import { readBackwards, readNumber } from "./bits.ts";
import { buildTable, type EntropyTable, readDistribution } from "./entropy-table.ts";

/** For literal lengths, offsets and match lengths. A block may reuse those of the one before. */
export type Tables = (EntropyTable | undefined)[];

const [RUN, COMPRESSED] = [1, 2];
const [PREDEFINED, ONE_SYMBOL, DESCRIBED] = [0, 1, 2];
/** A first byte below this starts a Huffman tree whose weights are themselves entropy coded. */
const PLAIN_WEIGHTS = 128;

const times = (count: number, value: number) => new Array<number>(count).fill(value);

const PREDEFINED_TABLES = [
  {
    accuracy: 6,
    shares: [4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)],
  },
  { accuracy: 5, shares: [...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)] },
  { accuracy: 6, shares: [1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)] },
].map(buildTable);

const LITERAL_LENGTHS = lengthCodes(0, [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6]);
const MATCH_LENGTHS = lengthCodes(3, [...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7]);

/** Each code's least length and extra bits. After those listed, the bits count up to 16. */
function lengthCodes(shortest: number, listed: number[]) {
  const extraBits = [...listed];
  for (let bits = Math.max(...listed) + 1; bits <= 16; bits++) extraBits.push(bits);
  let next = shortest;
  return extraBits.map((bits) => {
    const least = next;
    next += 1 << bits;
    return { least, bits };
  });
}

export function measureBlock(block: Uint8Array, tables: Tables): number {
  const literals = measureLiterals(block);
  const first = readNumber(block, literals.end, 1);
  if (first === 0) return literals.size;
  const countBytes = first < 128 ? 0 : first < 255 ? 1 : 2;
  const rest = readNumber(block, literals.end + 1, countBytes);
  const count = [first, ((first - 128) << 8) + rest, rest + 0x7f00][countBytes] ?? 0;
  const streamAt = readTables(block, literals.end + 1 + countBytes, tables);
  const { copied, matched } = addUpSequences(block.subarray(streamAt), count, tables);
  if (copied > literals.size) throw new RangeError("The block has too few literals");
  return literals.size + matched;
}

function measureLiterals(block: Uint8Array): { size: number; end: number } {
  const first = readNumber(block, 0, 1);
  const [kind, format] = [first & 3, (first >> 2) & 3];
  if (kind < COMPRESSED) {
    const headerBytes = [1, 2, 1, 3][format] ?? 0;
    const size = readNumber(block, 0, headerBytes) >> (headerBytes === 1 ? 3 : 4);
    return { size, end: headerBytes + (kind === RUN ? 1 : size) };
  }
  const headerBytes = [3, 3, 4, 5][format] ?? 0;
  const span = 1 << ([10, 10, 14, 18][format] ?? 0);
  const sizes = Math.floor(readNumber(block, 0, headerBytes) / 16);
  if (kind === COMPRESSED && readNumber(block, headerBytes, 1) < PLAIN_WEIGHTS) {
    // A lone symbol takes no bits, so fzstd would read it for ever.
    const { accuracy, shares } = readDistribution(block, headerBytes + 1);
    if (shares.includes(1 << accuracy)) throw new RangeError("The weights never end");
  }
  return { size: sizes % span, end: headerBytes + Math.floor(sizes / span) };
}

/** Gives where they end. */
function readTables(block: Uint8Array, start: number, tables: Tables): number {
  const modes = readNumber(block, start, 1);
  let at = start + 1;
  for (const [index, predefined] of PREDEFINED_TABLES.entries()) {
    const mode = (modes >> (6 - 2 * index)) & 3;
    if (mode === PREDEFINED) {
      tables[index] = predefined;
    } else if (mode === ONE_SYMBOL) {
      const symbol = readNumber(block, at++, 1);
      tables[index] = { accuracy: 0, states: [{ symbol, bits: 0, base: 0 }] };
    } else if (mode === DESCRIBED) {
      const distribution = readDistribution(block, at);
      tables[index] = buildTable(distribution);
      at = distribution.end;
    }
  }
  return at;
}

/** Each sequence copies some literals, and then a match. */
function addUpSequences(stream: Uint8Array, count: number, tables: Tables) {
  const take = readBackwards(stream);
  const follow = (table?: EntropyTable) => {
    const { accuracy, states } = known(table);
    let state = known(states[take(accuracy)]);
    return {
      symbol: () => state.symbol,
      advance() {
        state = known(states[state.base + take(state.bits)]);
      },
    };
  };
  const lengthOf = ({ least, bits }: { least: number; bits: number }) => least + take(bits);
  const [literal, offset, match] = [follow(tables[0]), follow(tables[1]), follow(tables[2])];
  let [copied, matched] = [0, 0];
  for (let left = count; left > 0; left--) {
    take(offset.symbol());
    matched += lengthOf(known(MATCH_LENGTHS[match.symbol()]));
    copied += lengthOf(known(LITERAL_LENGTHS[literal.symbol()]));
    if (left > 1) for (const code of [literal, match, offset]) code.advance();
  }
  return { copied, matched };
}

function known<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new RangeError("The block uses a code that does not exist");
  return value;
}
