/** Translates the custom properties of a JSON record into the element that TMX has for them. */

import type { Element } from "../element.ts";
import { elementOf, isRecord, type JsonRecord, recordsIn } from "./records.ts";

/** A list of named values; or a plain record, for a class's members and before Tiled 1.2. */
export function translateProperties(properties: unknown): Element {
  const list = isRecord(properties)
    ? Object.entries(properties).map(([name, value]) => ({ name, value }))
    : recordsIn(properties);
  const children = list.map((property) => translateValue("property", property));
  return elementOf("properties", {}, children);
}

function translateValue(tag: string, { name, type, value }: JsonRecord): Element {
  if (isRecord(value)) return elementOf(tag, { name, type: "class" }, [translateProperties(value)]);
  if (!Array.isArray(value)) return elementOf(tag, { name, type: type ?? typeOf(value), value });
  const items = value.map((item) =>
    translateValue("item", isRecord(item) ? item : { value: item }),
  );
  return elementOf(tag, { name, type: "list" }, items);
}

function typeOf(value: unknown): string {
  if (typeof value === "number") return "float";
  return typeof value === "boolean" ? "bool" : "string";
}
