/**
 * Decodes a tile layer's cells. Tiled's formats share these encodings: a list of numbers, or base64
 * of 32-bit little-endian numbers, compressed or not.
 */

import { accept, type Checked, refuse } from "../checked.ts";
import type { TileDataProblem } from "./problems.ts";
import type { ExtraFormats } from "./reading.ts";
import { MAX_GLOBAL_ID } from "./tiles.ts";

const BYTES_PER_CELL = 4;

/** The layer's name, for problems, and how many cells it declares. */
export interface Declared {
  readonly layer: string;
  readonly expected: number;
}

export type Decoded = Checked<Uint32Array, TileDataProblem>;

export function decodeNumerals(numerals: readonly string[], declared: Declared): Decoded {
  const { layer, expected } = declared;
  if (!numerals.every(isGlobalId)) return refuse({ code: "tile-data-damaged", layer });
  const found = numerals.length;
  if (found !== expected) return refuse({ code: "tile-count", layer, found, expected });
  return accept(Uint32Array.from(numerals, Number));
}

export function decodeCsv(text: string, declared: Declared): Decoded {
  return decodeNumerals(text.match(/[^\s,]+/g) ?? [], declared);
}

/** An empty `compression` means none. */
export function decodeBinary(
  text: string,
  compression: string,
  declared: Declared,
  unpackers: ExtraFormats["unpackers"],
): Decoded {
  const { layer, expected } = declared;
  const unpack = compression ? unpackers?.get(compression) : (bytes: Uint8Array) => bytes;
  if (!unpack) return refuse({ code: "compression-unsupported", layer, compression });
  const packed = decodeBase64(text);
  if (!packed) return refuse({ code: "tile-data-damaged", layer });
  const bytes = unpack(packed, expected * BYTES_PER_CELL);
  if (bytes === "overflows") return refuse({ code: "tile-data-overflows", layer, expected });
  if (bytes === "damaged" || bytes.length % BYTES_PER_CELL !== 0) {
    return refuse({ code: "tile-data-damaged", layer });
  }
  const found = bytes.length / BYTES_PER_CELL;
  if (found !== expected) return refuse({ code: "tile-count", layer, found, expected });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const cells = new Uint32Array(found);
  return accept(cells.map((_, index) => view.getUint32(index * BYTES_PER_CELL, true)));
}

function decodeBase64(text: string): Uint8Array | undefined {
  try {
    return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  } catch {
    return undefined;
  }
}

function isGlobalId(numeral: string): boolean {
  return /^\d+$/.test(numeral) && Number(numeral) <= MAX_GLOBAL_ID;
}
