/**
 * A document as a file: JSON with a checksum of its contents. The checksum covers the data, not the
 * bytes, so a file that was re-indented or saved with other line ends still opens.
 */

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { accept, refuse } from "../checked.ts";
import { hashData } from "../hash.ts";
import { checkHeader, type Format, type Loaded, loadDocument, toDocument } from "./format.ts";

export const MAX_NESTING = 32;

export interface FileFormat<Value> extends Format<Value> {
  maxBytes: number;
  /** By default, `MAX_NESTING`. */
  maxNesting?: number;
}

export function writeFile<Value extends object>(format: FileFormat<Value>, value: Value): string {
  const document = toDocument(format, value);
  return `${JSON.stringify({ ...document, checksum: checksumOf(document) })}\n`;
}

export function readFile<Value>(
  format: FileFormat<Value>,
  text: string,
  { ignoreChecksum = false } = {},
): Loaded<Value> {
  const parsed = parseJson(text, format.maxBytes, format.maxNesting ?? MAX_NESTING);
  if (!parsed.ok) return parsed;
  const header = checkHeader(format, parsed.value);
  if (!header.ok) return header;
  const { checksum, ...document } = header.value;
  if (!ignoreChecksum && checksum !== checksumOf(document)) return refuse({ code: "altered" });
  return loadDocument(format, document);
}

/** UTF-8, or the UTF-16 that Windows tools write when output is redirected. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

function checksumOf(document: object): string {
  return hashData(document).toString(16).padStart(8, "0");
}

function parseJson(text: string, limitBytes: number, maxNesting: number): Loaded<unknown> {
  if (text.length > limitBytes) return refuse({ code: "too-large", limitBytes });
  // Trimming also removes a byte-order mark.
  const trimmed = text.trim();
  if (trimmed === "") return refuse({ code: "empty" });
  try {
    const value: unknown = JSON.parse(trimmed);
    return nestsDeeperThan(maxNesting, value)
      ? refuse({ code: "too-deep", limit: maxNesting })
      : accept(value);
  } catch {
    return refuse({ code: "not-json" });
  }
}

export function nestsDeeperThan(limit: number, value: unknown): boolean {
  if (value === null || typeof value !== "object") return false;
  return limit === 0 || Object.values(value).some((inner) => nestsDeeperThan(limit - 1, inner));
}
