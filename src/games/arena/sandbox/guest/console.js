// @ts-check
/** @import { Format } from "./part-types.ts" */
/** @import { Anything, GuestConfig, Host } from "./types.ts" */

/**
 * A bot's `console`, and the message and stack of whatever it throws.
 *
 * @param {GuestConfig} config
 * @param {Host} host
 * @param {Format} format
 */
export default function ({ longestText }, { print }, { preview }) {
  const { stringify } = JSON;
  const slice = Function.prototype.call.bind(String.prototype.slice);
  const PLACEHOLDER = /%[sdifjoO]/g;
  const PRINTING = "log info warn error debug dir dirxml table trace group groupCollapsed";
  /** No time passes within a tick, and the log has no levels of indentation. */
  const SILENT = "groupEnd clear time timeLog timeEnd timeStamp profile profileEnd";
  let isHeard = true;

  /** One character over the limit tells the host that the text was cut. @param {string} text */
  const cut = (text) => slice(text, 0, longestText + 1);

  /** @param {Anything} value @returns {string} */
  function inWords(value) {
    if (typeof value === "string") return value;
    if (typeof value !== "object" || value === null) return preview(value, 0);
    try {
      if (value instanceof Error || value instanceof RegExp) return `${value}`;
      if (value instanceof Map || value instanceof Set) return preview(value, 2);
      return stringify(value) ?? "undefined";
    } catch {
      return preview(value, 2);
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

  /** @type {Record<string, number>} */
  const counts = Object.create(null);
  /** @type {Record<string, Function>} */
  const console = {
    /** @param {unknown} holds @param {unknown[]} values */
    assert(holds, ...values) {
      if (!holds) log(values.length > 0 ? "Assertion failed:" : "Assertion failed", ...values);
    },
    count(label = "default") {
      counts[label] = (counts[label] ?? 0) + 1;
      log(`${label}: ${counts[label]}`);
    },
    countReset(label = "default") {
      counts[label] = 0;
    },
    createTask: () => ({ run: (/** @type {Function} */ task) => task() }),
    context: () => console,
  };
  for (const name of PRINTING.split(" ")) console[name] = log;
  for (const name of SILENT.split(" ")) console[name] = () => {};

  return {
    console,
    listen() {
      isHeard = true;
    },
    /** @param {unknown} thrown */
    messageOf: (thrown) => cut(inWords(thrown)),
    /** @param {Anything} thrown */
    stackOf: (thrown) => (typeof thrown?.stack === "string" ? cut(thrown.stack) : ""),
  };
}
