// @ts-check
/** @import { Anything, Brief, Facts, Host } from "./types.ts" */

/**
 * What a bot says: its `console`, and the words for whatever it throws.
 *
 * @param {Facts} facts
 * @param {Host} host
 * @param {Brief} words
 */
export default function ({ longestText }, { print }, { brief }) {
  const { stringify } = JSON;
  const slice = Function.prototype.call.bind(String.prototype.slice);
  const PLACEHOLDER = /%[sdifjoO]/g;
  let isHeard = true;

  /** One character over the limit tells the host that the text was cut. @param {string} text */
  const cut = (text) => slice(text, 0, longestText + 1);

  /** @param {Anything} value @returns {string} */
  function inWords(value) {
    if (typeof value === "string") return value;
    if (typeof value !== "object" || value === null) return brief(value, 0);
    try {
      if (value instanceof Error || value instanceof RegExp) return `${value}`;
      if (value instanceof Map || value instanceof Set) return brief(value, 2);
      return stringify(value) ?? "undefined";
    } catch {
      return brief(value, 2);
    }
  }

  /** @param {unknown[]} values */
  function log(...values) {
    if (!isHeard) return;
    let next = 1;
    let text = values.length > 0 ? inWords(values[0]) : "";
    if (typeof values[0] === "string" && values.length > 1) {
      text = text.replace(PLACEHOLDER, (mark) =>
        next < values.length ? inWords(values[next++]) : mark,
      );
    }
    while (next < values.length) text += ` ${inWords(values[next++])}`;
    isHeard = print(cut(text));
  }

  return {
    console: { log, info: log, warn: log, error: log, debug: log, dir: log, table: log },
    listen() {
      isHeard = true;
    },
    /** @param {unknown} thrown */
    messageOf: (thrown) => cut(inWords(thrown)),
    /** @param {Anything} thrown */
    stackOf: (thrown) => (typeof thrown?.stack === "string" ? cut(thrown.stack) : ""),
  };
}
