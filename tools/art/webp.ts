/** Lossless WebP, which holds pixel art in a fifth less than a PNG with a colour table. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import encode, { init } from "@jsquash/webp/encode.js";
import type { Bitmap } from "./bitmap.ts";

/** For lossless pictures, quality is effort. The slowest method takes far longer for 1% less. */
const OPTIONS = { lossless: 1, quality: 100, method: 4 };

// Left to itself the encoder would `fetch` this file, which Node cannot.
const encoder = createRequire(import.meta.url).resolve(
  "@jsquash/webp/codec/enc/webp_enc_simd.wasm",
);
await init({ wasmBinary: new Uint8Array(readFileSync(encoder)).buffer });

export async function encodeWebp({ width, height, pixels }: Bitmap): Promise<Uint8Array> {
  const data = new Uint8ClampedArray(pixels.length * 4);
  const bytes = new DataView(data.buffer);
  for (const [index, colour] of pixels.entries()) bytes.setUint32(index * 4, colour);
  return new Uint8Array(await encode({ data, width, height, colorSpace: "srgb" }, OPTIONS));
}
