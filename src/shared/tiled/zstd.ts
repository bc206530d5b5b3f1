/**
 * Decompresses Zstandard with the reference decoder. It stops at the end of the buffer that it is
 * given, whatever sizes a frame declares; fzstd, which is smaller, can be made to run for minutes.
 */

import zstd from "zstandard-wasm/size";
import type { Unpack } from "./inflate.ts";

const unpack: Unpack = (packed, maxBytes) => {
  // A size of 0 would mean the size that the frame declares.
  const bytes = zstd.decompress(packed, Math.max(maxBytes, 1));
  // Every error gives no bytes, so too much data cannot be told from damage.
  return bytes.length > 0 ? bytes : "damaged";
};

/** Undefined where WebAssembly is turned off, so that other maps can still be read. */
export const unpackZstd = await zstd.loadWASM().then(
  () => unpack,
  () => undefined,
);
