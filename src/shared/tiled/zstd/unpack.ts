/**
 * Decompresses Zstandard (RFC 8878) with a ceiling. fzstd believes whatever a frame declares: it
 * will set aside two gigabytes for a window, or copy matches for minutes. So the blocks are measured
 * first, and given to it only if they fit, under a header that states their true size.
 */

import { decompress } from "fzstd";
import type { Unpacked } from "../inflate.ts";
import { readNumber } from "./bits.ts";
import { measureBlock, type Tables } from "./block.ts";

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
/** Flags for a frame of one segment, whose size follows in four bytes. */
const SIZED = 0xa0;
const BLOCK_HEADER_BYTES = 3;
const [RUN, COMPRESSED] = [1, 2];
/** A compressor fills its blocks far better than this. */
const LEAST_BYTES_PER_BLOCK = 1024;

export function unpackZstd(packed: Uint8Array, maxBytes: number): Unpacked {
  if (MAGIC.some((byte, index) => packed[index] !== byte)) return "damaged";
  const { start, declaredBytes } = readFrameHeader(packed);
  if (declaredBytes > maxBytes) return "overflows";
  try {
    const measured = measureBlocks(packed.subarray(start), maxBytes);
    if (!measured) return "overflows";
    const { blocks, size } = measured;
    const header = [...MAGIC, SIZED, size, size >> 8, size >> 16, size >> 24];
    const frame = new Uint8Array(header.length + blocks.length);
    frame.set(header);
    frame.set(blocks, header.length);
    return decompress(frame);
  } catch {
    return "damaged";
  }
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

/** The blocks up to the last one, and their size unpacked. Null if they hold too much. */
function measureBlocks(bytes: Uint8Array, maxBytes: number) {
  const tables: Tables = [];
  let [at, size] = [0, 0];
  for (let blocksLeft = 2 + maxBytes / LEAST_BYTES_PER_BLOCK; blocksLeft >= 1; blocksLeft--) {
    const header = readNumber(bytes, at, BLOCK_HEADER_BYTES);
    const [kind, length] = [(header >> 1) & 3, header >> 3];
    const start = at + BLOCK_HEADER_BYTES;
    at = start + (kind === RUN ? 1 : length);
    if (at > bytes.length) throw new RangeError("The frame is cut short");
    size += kind === COMPRESSED ? measureBlock(bytes.subarray(start, at), tables) : length;
    if (size > maxBytes) break;
    if (header & 1) return { blocks: bytes.subarray(0, at), size };
  }
  return null;
}
