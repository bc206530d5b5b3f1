/**
 * Decompresses with a ceiling. The input is fed in small pieces, so that data which would inflate
 * to gigabytes is stopped after about a megabyte.
 */

import { Gunzip, Unzlib } from "fflate";

/** Deflate expands by a factor of about a thousand at most. */
const PIECE_BYTES = 1024;

const DECOMPRESSORS = { zlib: Unzlib, gzip: Gunzip };
export type Compression = keyof typeof DECOMPRESSORS;

export function isCompression(name: string): name is Compression {
  return Object.hasOwn(DECOMPRESSORS, name);
}

export function inflate(
  packed: Uint8Array,
  compression: Compression,
  maxBytes: number,
): Uint8Array | "overflows" | "damaged" {
  // No compressor doubles its input, and fflate is slow over a long tail of junk.
  if (packed.length > 2 * maxBytes + PIECE_BYTES) return "overflows";
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const stream = new DECOMPRESSORS[compression]((piece: Uint8Array) => {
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
