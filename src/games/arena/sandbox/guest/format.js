// @ts-check
/** @import { Anything } from "./types.ts" */

/** Formats a short preview of any value. It calls no getter, so none of the bot's code runs. */
export default function () {
  const { getOwnPropertyDescriptor, keys } = Object;
  const { stringify } = JSON;
  const MOST_ITEMS = 12;
  const LONGEST_STRING = 80;

  /** @param {object} owner @param {string | number} key @param {number} depth */
  function field(owner, key, depth) {
    const found = getOwnPropertyDescriptor(owner, key);
    return found && !("value" in found) ? "(getter)" : preview(found?.value, depth);
  }

  /** @param {number} count @param {(index: number) => string} item */
  function list(count, item) {
    let text = "";
    for (let index = 0; index < count && index < MOST_ITEMS; index++) {
      text += (index > 0 ? ", " : "") + item(index);
    }
    return count > MOST_ITEMS ? `${text}, … ${count - MOST_ITEMS} more` : text;
  }

  /** @param {Anything} kind @param {unknown} value @returns {Anything[] | null} */
  function entries(kind, value) {
    try {
      return [...kind.prototype[Symbol.iterator].call(value)];
    } catch {
      return null;
    }
  }

  /** @param {Anything} value @param {number} depth @returns {string} */
  function preview(value, depth) {
    if (typeof value === "function") return "function";
    if (typeof value === "string") {
      return stringify(
        value.length > LONGEST_STRING ? `${value.slice(0, LONGEST_STRING)}…` : value,
      );
    }
    if (typeof value !== "object" || value === null) return String(value);
    if (Array.isArray(value)) {
      return `[${depth > 0 ? list(value.length, (at) => field(value, at, depth - 1)) : "…"}]`;
    }
    if (depth <= 0 || ArrayBuffer.isView(value)) return "{…}";
    const names = keys(value);
    const held = names.length === 0 && (entries(Map, value) ?? entries(Set, value));
    if (held) return `{${list(held.length, (at) => preview(held[at], depth - 1))}}`;
    return `{${list(names.length, (at) => `${names[at]}: ${field(value, names[at] ?? "", depth - 1)}`)}}`;
  }

  return { preview, field };
}
