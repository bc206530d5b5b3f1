import { expect, test } from "vitest";
import {
  MAX_UNDO_STEPS,
  record,
  redo,
  startHistory,
  undo,
} from "../../../../../src/games/tanks/model/editing/history.ts";
import { blankDraft } from "../../../../../src/games/tanks/model/map/draft.ts";

const named = (name: string) => ({ ...blankDraft(5, 5), name });
const after = (names: string[], subject?: string) =>
  names.reduce((history, name) => record(history, named(name), subject), startHistory(named("")));

test("undo and redo go a step at a time, and stop at the ends", () => {
  const history = after(["a", "b"]);
  expect(undo(history).present.name).toBe("a");
  const start = undo(undo(undo(history)));
  expect([start, redo(start), redo(redo(redo(start)))].map(({ present }) => present.name)).toEqual([
    "",
    "a",
    "b",
  ]);
});

test("a new step forgets what could be redone, and a stroke that changed nothing does not", () => {
  const undone = undo(after(["a", "b"]));
  expect(record(undone, named("c")).future).toEqual([]);
  expect(record(undone, undone.present)).toBe(undone);
});

test("typing a name is one step", () => {
  expect(undo(after(["m", "ma", "map"], "name")).present.name).toBe("");
});

test("only the latest steps are kept", () => {
  const { past } = after(Array.from({ length: MAX_UNDO_STEPS + 5 }, (_, step) => `${step}`));
  expect([past.length, past[0]?.name]).toEqual([MAX_UNDO_STEPS, "4"]);
});
