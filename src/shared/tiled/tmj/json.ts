/** Parses Tiled's JSON formats within the reader's limits: maps, tilesets and templates. */

import { accept, refuse } from "../../checked.ts";
import type { Parsed } from "../element.ts";
import { MAX_NESTING } from "../limits.ts";
import { isRecord } from "./records.ts";
import { translateFile } from "./translate.ts";

export function parseTmj(text: string): Parsed {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return refuse({ code: "malformed-json" });
  }
  if (isDeeperThan(MAX_NESTING, value)) {
    return refuse({ code: "nested-too-deep", limit: MAX_NESTING });
  }
  const root = isRecord(value) ? translateFile(value) : undefined;
  return root ? accept(root) : refuse({ code: "not-tiled" });
}

/** Arrays inside records do not count as a level, so groups can nest as deep as in XML. */
function isDeeperThan(levels: number, value: unknown): boolean {
  if (value === null || typeof value !== "object") return false;
  if (levels === 0) return true;
  const inner = Array.isArray(value) ? value : Object.values(value).flat();
  return inner.some((each) => isDeeperThan(levels - 1, each));
}
