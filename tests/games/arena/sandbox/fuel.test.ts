import { expect, test } from "vitest";
import { playAll, repeated } from "./stage.ts";

const DIARIST = "this.n = (this.n || 0) + 1; console.log(this.n); this.up()";
const HUNG = { actions: ["disqualify"], error: { cause: "hang" } };

// These run in the test's own thread, where no watchdog could stop them.
test.each([
  ["a loop over a slow built-in", "var s = 'a'.repeat(1e6); for (;;) s.indexOf('b')"],
  ["one endless call of a built-in", "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)"],
  ["a loop that catches", "var a = new Uint8Array(4e6); for (;;) try { a.fill(1) } catch {}"],
])(
  "%s is a hang, with no clock, and the other bot plays on",
  { timeout: 120_000 },
  async (_kind, hang) => {
    const ticks = await playAll([`if (Date.now() === 200) { ${hang} }`, DIARIST], repeated(3));
    expect(ticks[1][0]).toMatchObject(HUNG);
    expect(ticks.map(([, turn]) => turn.logs)).toEqual([["1"], ["2"], ["3"]]);
  },
);

test("a bot that uses over half of its fuel on every tick plays on", {
  timeout: 120_000,
}, async () => {
  const source = "var a = new Uint8Array(1e6); for (var i = 0; i < 3e4; i++) a.fill(i); this.up()";
  expect(await playAll([source], repeated(3))).toEqual(
    repeated(3, [{ actions: ["up"], logs: [] }]),
  );
});
