import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { sizeLimit } from "../../../../src/games/arena/ui/workshop/editor/size-limit.ts";
import { MAX_SOURCE_BYTES } from "../../../../src/shared/round.ts";

function edit(doc, changes) {
  const refusals = [];
  const extensions = sizeLimit((bytes) => refusals.push(bytes));
  const { length } = EditorState.create({ doc, extensions }).update({ changes }).state.doc;
  return { length, refusals };
}

const NEARLY_FULL = "x".repeat(MAX_SOURCE_BYTES - 1);

test("code may reach the limit", () => {
  expect(edit(NEARLY_FULL, { from: 0, insert: "x" })).toEqual({
    length: MAX_SOURCE_BYTES,
    refusals: [],
  });
});

test("an edit that passes it, in bytes, is refused whole and told", () => {
  expect(edit(NEARLY_FULL, { from: 0, insert: "я" })).toEqual({
    length: NEARLY_FULL.length,
    refusals: [MAX_SOURCE_BYTES + 1],
  });
});

test("code that is already over it can be shortened", () => {
  expect(edit(NEARLY_FULL.repeat(2), { from: 0, to: 2 })).toEqual({
    length: 2 * NEARLY_FULL.length - 2,
    refusals: [],
  });
});
