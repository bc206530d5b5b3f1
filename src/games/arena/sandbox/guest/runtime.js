// @ts-check
/** @import { Anything, GuestConfig, Host } from "./types.ts" */

/**
 * Assembles the other parts, sets a bot's globals, and returns the functions that the host calls.
 *
 * @param {{
 *   sensors: typeof import("./sensors.js").default,
 *   steering: typeof import("./steering.js").default,
 *   tank: typeof import("./tank.js").default,
 *   logging: typeof import("./console.js").default,
 *   format: typeof import("./format.js").default,
 * }} parts
 * @param {GuestConfig} config
 * @param {{ cells: ArrayBuffer, rowsAt: number }} mailbox
 * @param {Host} host
 */
export default function (parts, config, mailbox, host) {
  /** @type {Anything} */
  const globals = globalThis;
  const { imul } = Math;
  const { apply, defineProperty } = Reflect;
  const rows = new Int32Array(mailbox.cells, mailbox.rowsAt);
  let counter = config.seed | 0;

  /** Mulberry32, as in the rules. */
  function random() {
    counter = (counter + 0x6d2b79f5) | 0;
    let mixed = imul(counter ^ (counter >>> 15), counter | 1);
    mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x1_0000_0000;
  }

  const { console, listen, messageOf, stackOf } = parts.logging(config, host, parts.format());
  const { tank, beginTick } = parts.tank(
    config,
    new Int32Array(mailbox.cells),
    parts.sensors(config, rows),
    parts.steering(config, rows),
    random,
  );

  /** @type {unknown} */
  let library;
  function underscore() {
    library ??= host.loadUnderscore();
    return library;
  }
  for (const owner of [globals, Object.getPrototypeOf(tank)]) {
    defineProperty(owner, "_", {
      configurable: true,
      get: underscore,
      set(value) {
        const field = { value, writable: true, enumerable: true, configurable: true };
        defineProperty(this ?? globals, "_", field);
      },
    });
  }

  const blank = {};
  /** @type {{ exports: Anything }} */
  const module = { exports: blank };
  Math.random = random;
  Object.assign(globals, { console, module, exports: blank });
  globals.require = (/** @type {unknown} */ name) => {
    if (name === "underscore") return underscore();
    throw new Error(`Cannot find module '${name}'`);
  };

  /**
   * As in `module.exports = { tick }`. It runs with the tank as `this`, so it must not use `this`
   * for the object's other fields.
   *
   * @param {Anything} exports
   */
  function entryOf(exports) {
    const names = Object.keys(exports ?? {});
    const [name, rival] = names.filter((key) => RegExp(config.entryName, "i").test(key));
    const others = names.filter((key) => key !== name);
    if (!name || rival || others.some((key) => RegExp(config.callbackName).test(key))) return;
    const usesObject = others.some((key) => `${exports[name]}`.includes(`this.${key}`));
    return usesObject ? undefined : exports[name];
  }

  /** @type {Function | undefined} */
  let exported;

  /** The source runs on every tick, unless it exports a function, which then runs instead. */
  function turn(/** @type {Function} */ source) {
    listen();
    const frame = beginTick();
    globals.tank = tank;
    globals.map = frame;
    if (!exported) {
      apply(source, tank, [tank, frame]);
      const { exports } = module;
      if (exports === blank && exports.default === undefined) return;
      exported = typeof exports === "function" ? exports : (exports?.default ?? entryOf(exports));
      if (typeof exported !== "function") {
        exported = undefined;
        throw new TypeError("what the file exports is not a function");
      }
    }
    apply(exported, tank, [tank, frame]);
  }

  return { tank, turn, messageOf, stackOf };
}
