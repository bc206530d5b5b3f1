/** Makes elements of JSON records, which may hold anything at all. */

import type { Element } from "../element.ts";

export type JsonRecord = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function recordsIn(list: unknown): JsonRecord[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** Stringifies a scalar. Lists and records become a placeholder that fails number parsing. */
export function toText(value: unknown): string {
  return typeof value === "object" ? "…" : String(value);
}

export function elementOf(
  name: string,
  fields: JsonRecord,
  children: Element[] = [],
  text = "",
): Element {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  const attributes = Object.fromEntries(given.map(([key, value]) => [key, toText(value)]));
  return { name, attributes, children, text };
}
