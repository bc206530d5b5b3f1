import { expect, test } from "vitest";
import {
  record,
  startHistory,
  undo,
} from "../../../../../src/games/tanks/model/editing/history.ts";
import { applyChange, rebaseHistory } from "../../../../../src/games/tanks/model/editing/merge.ts";
import { openField } from "../../../../../src/games/tanks/model/editing/open-field.ts";
import { blankDraft } from "../../../../../src/games/tanks/model/map/draft.ts";
import { at, draw } from "./drawing.ts";

const before = openField("Field");
const mine = draw(before, {}, at(3, 3));
const theirs = { ...draw(before, { brush: "steel" }, at(5, 3)), name: "Fort" };
const larger = { ...blankDraft(20, 20), name: "Field", mix: before.mix };

test("two edits of one row and a rename all survive, whichever comes first", () => {
  const both = { ...draw(mine, { brush: "steel" }, at(5, 3)), name: "Fort" };
  expect(applyChange(mine, { before, after: theirs })).toEqual(both);
  expect(applyChange(theirs, { before, after: mine })).toEqual(both);
});

test("enemy spawns add up, and an eagle that both have moved stays one", () => {
  const first = { ...before, eagles: [[1, 1]], enemySpawns: [...before.enemySpawns, [2, 2]] };
  const after = { ...before, eagles: [[4, 4]], enemySpawns: before.enemySpawns.slice(1) };
  expect(applyChange(first, { before, after })).toMatchObject({
    eagles: [[4, 4]],
    enemySpawns: [...after.enemySpawns, [2, 2]],
  });
});

test("Undo takes back this tab's step and leaves the other's", () => {
  const after = { ...draw(mine, { brush: "steel" }, at(5, 3)), name: "Fort" };
  const history = rebaseHistory(record(startHistory(before), mine), { before: mine, after });
  expect(undo(history).present).toEqual(theirs);
});

test("a rename reaches across a resize, and a resize elsewhere ends the steps before it", () => {
  const after = { ...before, name: "Fort" };
  expect(applyChange(larger, { before, after })).toEqual({ ...larger, name: "Fort" });
  const history = record(startHistory(before), mine);
  expect(rebaseHistory(history, { before: mine, after: larger })).toEqual(startHistory(larger));
});
