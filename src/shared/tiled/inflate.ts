/**
 * Decompresses with a ceiling. The input is fed in small pieces, so that data which would inflate
 * to gigabytes is stopped after about a megabyte.
 */

import { Gunzip, Unzlib } from "fflate";

/** Deflate expands by a factor of about a thousand at most. */
const PIECE_BYTES = 1024;

export type Unpacked = Uint8Array | "overflows" | "damaged";
export type Unpack = (packed: Uint8Array, maxBytes: number) => Unpacked;

export const unpackZlib: Unpack = (packed, maxBytes) => inflate(Unzlib, packed, maxBytes);
export const unpackGzip: Unpack = (packed, maxBytes) => inflate(Gunzip, packed, maxBytes);

function inflate(
  Stream: typeof Unzlib | typeof Gunzip,
  packed: Uint8Array,
  maxBytes: number,
): Unpacked {
  // No compressor doubles its input, and fflate is slow over a long tail of junk.
  if (packed.length > 2 * maxBytes + PIECE_BYTES) return "overflows";
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const stream = new Stream((piece: Uint8Array) => {
    if (length + piece.length <= maxBytes) bytes.set(piece, length);
    length += piece.length;
  });
  try {
    for (let start = 0; start < packed.length && length <= maxBytes; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      stream.push(packed.subarray(start, end), end >= packed.length);
    }
  } catch {
    return "damaged";
  }
  return length > maxBytes ? "overflows" : bytes.subarray(0, length);
}
