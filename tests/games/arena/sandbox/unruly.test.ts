import { describe, expect, test } from "vitest";
import { LOG_LIMITS } from "../../../../src/games/arena/model/bots/limits.ts";
import { DUEL, firstTurn, play, playAll, repeated, value } from "./stage.ts";

const NEIGHBOUR = "this.n = (this.n || 0) + 1; console.log(this.n, [1].map(String)); this.up()";

/** The unruly bot's turns, once the bot beside it is seen to be unharmed. */
async function beside(source, ticks = 4) {
  const turns = await playAll([source, NEIGHBOUR], repeated(ticks));
  expect(turns.map(([, neighbour]) => neighbour)).toEqual(
    turns.map((_, tick) => ({ actions: ["up"], logs: [`${tick + 1} ["1"]`] })),
  );
  return turns.map(([turn]) => turn);
}

const IDLE = { actions: [], logs: [] };

describe("a bot that throws", () => {
  test("keeps the commands and the log that it had given, and plays on", async () => {
    const turns = await beside(
      "this.left(); console.log('a');\nthrow new Error('no'); this.fire()",
    );
    const error = { cause: "thrown", message: "Error: no", line: 2 };
    expect(turns).toEqual(repeated(4, { actions: ["left"], logs: ["a"], error }));
  });

  test.each([
    ["'text'", "text"],
    ["null", "null"],
    ["undefined", "undefined"],
    ["Symbol('s')", "Symbol(s)"],
    ["{ code: 7 }", '{"code":7}'],
    ["Object.create(null)", "{}"],
    ["{ get stack() { throw 1 }, toJSON() { throw 2 } }", "{stack: (getter), toJSON: function}"],
    ["'x'.repeat(1e6)", `${"x".repeat(LOG_LIMITS.lineLength - 1)}…`],
  ])("%s has it put into words", async (thrown, message) => {
    const [turn] = await beside(`throw ${thrown}`, 1);
    expect(turn.error).toEqual({ cause: "thrown", message });
  });
});

describe("the budget", () => {
  const counting = (turns) => `for (var i = 0; i < ${turns}; i++) {} this.up()`;

  test("allows half a million turns of a loop on every tick, but not a million", async () => {
    expect(await play(counting(500_000), repeated(4))).toEqual(
      repeated(4, { actions: ["up"], logs: [] }),
    );
    expect((await firstTurn(counting(1_000_000))).error.cause).toBe("budget");
  });

  test("is overrun three times, not always in a row, before the bot is out", async () => {
    const turns = await beside("this.fire(); while (Date.now() % 400 === 0);", 6);
    expect(turns.map(({ actions, error }) => `${actions} ${error?.cause ?? "-"}`)).toEqual([
      "fire budget",
      "fire -",
      "fire budget",
      "fire -",
      "disqualify budget",
      " -",
    ]);
  });

  test.each([
    ["an empty loop", "this.up();\n\nwhile (true) {}", 3],
    ["a loop of several lines", "var n = 0;\nfor (;;) {\n}", 2],
    ["a loop in an exported function", "module.exports = function () {\n  for (;;);\n}", 2],
    ["a loop before the export", "for (;;);\nmodule.exports = function () {}", 1],
    ["a loop that catches", "\nfor (;;) try { for (;;); } catch (e) {} finally { continue }", 2],
    ["a runaway pattern", "\n/(a+)+b/.test('a'.repeat(60))", 2],
    ["a generator", "\nfor (var n of (function* () { for (;;) yield 1 })());", 2],
    ["a toJSON that loops when logged", "\nconsole.log({ toJSON() { for (;;); } })", 2],
    ["a setter that loops", "\nObject.defineProperty(this, 'x', { set() { for (;;); } }).x = 1", 2],
    ["a toJSON that loops when thrown", "throw { toJSON() { for (;;); } }", undefined],
    ["a getter that loops when thrown", "throw { get stack() { for (;;); } }", undefined],
  ])("stops %s", async (_kind, source, line) => {
    const turns = await beside(source);
    expect(turns[0].error).toEqual({ cause: "budget", message: "", line });
    expect(turns.slice(2)).toMatchObject([{ actions: ["disqualify"] }, IDLE]);
  });
});

test.each([
  ["a promise", "\nnew Promise(function () { for (;;); })", "'Promise' is not defined"],
  ["an async function", "async function spin() { for (;;); }\nspin()", "spin is not a function"],
  ["an async arrow", "\n(async () => { for (;;) await 1 })()", "not a function"],
])("a loop in %s never starts", async (_kind, source, words) => {
  const [turn] = await beside(source, 2);
  expect(turn.error).toMatchObject({
    cause: "thrown",
    message: expect.stringContaining(words),
    line: 2,
  });
});

describe("the stack", () => {
  test("runaway recursion is an error on each tick, at its line", async () => {
    const turns = await beside("this.up();\nfunction f() { f() }\nf()");
    const error = { cause: "stack", message: "", line: 2 };
    expect(turns).toEqual(repeated(4, { actions: ["up"], logs: [], error }));
  });

  test("holds a modest recursion", async () => {
    expect(await value("(function f(n) { return n && 1 + f(n - 1) })(200)")).toBe(200);
  });

  test("source nested too deeply to be read disqualifies", async () => {
    const [turn] = await beside("(".repeat(100_000), 2);
    expect(turn.actions).toEqual(["disqualify"]);
    expect(turn.error.cause).toMatch(/stack|syntax/);
  });
});

describe("memory", () => {
  test.each([
    [
      "small objects",
      "this.all = this.all || [];\nfor (var i = 0; i < 1e5; i++) this.all.push({ i: [i] })",
    ],
    ["large arrays", "this.all = this.all || [];\nthis.all.push(new Float64Array(1e6))"],
    ["a string that doubles", "var s = 'ab';\nfor (;;) s = [s, s].join()"],
  ])("hoarding %s disqualifies, at its line", async (_kind, source) => {
    const last = (await beside(source, 8)).find(({ error }) => error);
    expect(last).toMatchObject({ actions: ["disqualify"], error: { cause: "memory", line: 2 } });
  });

  test("catching the error does not save a hoarder", async () => {
    const [turn] = await beside(
      "var a = []; for (;;) try { a.push(new ArrayBuffer(1e6)) } catch {}",
    );
    expect(turn).toMatchObject({ actions: ["disqualify"], error: { cause: "memory" } });
  });

  test("garbage is no hoard, even in cycles", async () => {
    const source = "for (var i = 0; i < 2000; i++) { var a = { list: [i, i, i] }; a.self = a }";
    expect(await play(source, repeated(150))).toEqual(repeated(150, IDLE));
  });
});

describe("the log", () => {
  test("is capped in a tick, and a flood is not an overrun", async () => {
    const [turn] = await beside("for (var i = 0; i < 1e5; i++) console.log(i, map); this.up()", 1);
    expect(turn).toMatchObject({ actions: ["up"], isLogCut: true });
    expect(turn.logs).toHaveLength(LOG_LIMITS.tickLines);
  });

  test("is capped in a match, by lines and by length", async () => {
    const printed = async (text) => {
      const turns = await play(`for (var i = 0; i < 60; i++) console.log(${text})`, repeated(120));
      return turns.flatMap(({ logs }) => logs);
    };
    expect(await printed("i")).toHaveLength(LOG_LIMITS.matchLines);
    expect((await printed("'x'.repeat(5000)")).join("")).toHaveLength(LOG_LIMITS.matchLength);
  });
});

test("a syntax error disqualifies on the first tick, at its line", async () => {
  const [first, second] = await beside("this.up();\nthis.fire(;", 2);
  expect(first).toMatchObject({ actions: ["disqualify"], error: { cause: "syntax", line: 2 } });
  expect(second).toEqual(IDLE);
});

test("breaking the built-ins breaks only that bot's", async () => {
  const source = `Array.prototype.map = Array.prototype.push = JSON.stringify = String = null;
    Object.prototype.n = 99; this.left()`;
  expect(await beside(source)).toEqual(repeated(4, { actions: ["left"], logs: [] }));
});

test("a bot has the language and the API, and nothing of its host", async () => {
  const names = await value("Object.getOwnPropertyNames(Function('return this')())", DUEL);
  const given = "_ console exports map module require tank".split(" ");
  const language = /^([A-Z]|parse|is|(en|de)codeURI|(un)?escape$|undefined$|eval$|globalThis$)/;
  expect(names.filter((name) => !language.test(name)).sort()).toEqual(given);
  expect(names.join(" ")).not.toMatch(/Promise|WeakRef|Proxy|Atomics|WebAssembly|Worker|XML/);
  expect((await firstTurn("require('fs')")).error.message).toBe("Error: Cannot find module 'fs'");
});
