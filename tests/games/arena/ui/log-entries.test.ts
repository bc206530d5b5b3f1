import { expect, test } from "vitest";
import { logEntries } from "../../../../src/games/arena/ui/debugger/log-entries.ts";

const turn = (changes) => ({ actions: [], logs: [], ...changes });
const thrown = (line) => ({ error: { cause: "thrown", message: "oops", line } });

test("repeated output is merged, at its first tick", () => {
  const turns = [{}, { logs: ["a"] }, { logs: ["a", "b"] }, thrown(1), thrown(1), thrown(2)];
  expect(logEntries(turns.map(turn))).toMatchObject([
    { tick: 1, text: "a", repeats: 2 },
    { tick: 2, text: "b", repeats: 1 },
    { tick: 3, text: "oops", repeats: 2 },
    { tick: 5, text: "oops", repeats: 1 },
  ]);
});

test("the error that disqualifies has an entry of its own", () => {
  const turns = [thrown(1), { ...thrown(1), actions: ["disqualify"] }];
  expect(logEntries(turns.map(turn))).toMatchObject([{ tick: 0 }, { tick: 1, isFatal: true }]);
});

test("a log that was cut says so, once", () => {
  const turns = ["a", "b"].map((text) => turn({ logs: [text], isLogCut: true }));
  const texts = logEntries(turns).map(({ text }) => text);
  expect(texts).toEqual(["a", expect.stringContaining("was dropped"), "b"]);
});
