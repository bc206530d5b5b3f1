/**
 * Decompresses Zstandard (RFC 8878) with a ceiling. fzstd believes whatever a frame declares: it
 * will set aside two gigabytes for a window, or copy matches for minutes. So the blocks are looked
 * over first, and given to it under a header whose window just fits the ceiling.
 */

import { Decompress } from "fzstd";
import type { Unpacked } from "./inflate.ts";

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const SMALLEST_WINDOW = 1024;
const SHORTEST_MATCH = 3;
const BLOCK_HEADER_BYTES = 3;
const [RUN, COMPRESSED] = [1, 2];

export function unpackZstd(packed: Uint8Array, maxBytes: number): Unpacked {
  if (MAGIC.some((byte, index) => packed[index] !== byte)) return "damaged";
  const { start, declaredBytes } = readFrameHeader(packed);
  if (declaredBytes > maxBytes) return "overflows";
  const end = findEnd(packed, start, maxBytes);
  if (typeof end === "string") return end;

  let exponent = 0;
  while (SMALLEST_WINDOW << exponent <= maxBytes) exponent++;
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const stream = new Decompress((piece) => {
    length += piece.length;
    // Past the ceiling this throws, which ends the stream.
    bytes.set(piece, length - piece.length);
  });
  try {
    stream.push(Uint8Array.of(...MAGIC, 0, exponent << 3));
    stream.push(packed.subarray(start, end), true);
  } catch {
    return length > maxBytes ? "overflows" : "damaged";
  }
  return bytes.subarray(0, length);
}

/** Where the blocks start, and how much they claim to hold; 0 if the frame does not say. */
function readFrameHeader(packed: Uint8Array): { start: number; declaredBytes: number } {
  const flags = packed[MAGIC.length] ?? 0;
  const isOneSegment = (flags >> 5) & 1;
  const sizeAt = MAGIC.length + 2 - isOneSegment + ([0, 1, 2, 4][flags & 3] ?? 0);
  const sizeBytes = [isOneSegment, 2, 4, 8][flags >> 6] ?? 0;
  const declaredBytes = readNumber(packed, sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  return { start: sizeAt + sizeBytes, declaredBytes };
}

/** Finds the end of the last block, and that there are no more blocks or matches than could fit. */
function findEnd(packed: Uint8Array, start: number, maxBytes: number) {
  let matchesLeft = maxBytes / SHORTEST_MATCH;
  let at = start;
  for (let blocksLeft = 8 + maxBytes / SMALLEST_WINDOW; blocksLeft > 0; blocksLeft--) {
    const header = readNumber(packed, at, BLOCK_HEADER_BYTES);
    const kind = (header >> 1) & 3;
    at += BLOCK_HEADER_BYTES;
    if (kind === COMPRESSED) matchesLeft -= countMatches(packed, at);
    at += kind === RUN ? 1 : header >> 3;
    if (at > packed.length) return "damaged";
    if (matchesLeft < 0) break;
    if (header & 1) return at;
  }
  return "overflows";
}

/** The count follows the block's literals. */
function countMatches(packed: Uint8Array, block: number): number {
  const at = block + measureLiterals(packed, block);
  const first = readNumber(packed, at, 1);
  if (first < 128) return first;
  if (first < 255) return ((first - 128) << 8) + readNumber(packed, at + 1, 1);
  return readNumber(packed, at + 1, 2) + 0x7f00;
}

function measureLiterals(packed: Uint8Array, at: number): number {
  const first = readNumber(packed, at, 1);
  const [kind, format] = [first & 3, (first >> 2) & 3];
  if (kind >= COMPRESSED) {
    const headerBytes = [3, 3, 4, 5][format] ?? 0;
    const sizeAtBit = [14, 14, 18, 22][format] ?? 0;
    return headerBytes + Math.floor(readNumber(packed, at, headerBytes) / (1 << sizeAtBit));
  }
  const headerBytes = [1, 2, 1, 3][format] ?? 0;
  const size = readNumber(packed, at, headerBytes) >> (headerBytes === 1 ? 3 : 4);
  return headerBytes + (kind === RUN ? 1 : size);
}

/** Little-endian. */
function readNumber(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
}
