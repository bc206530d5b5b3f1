import { expect, test } from "vitest";
import { diagnose } from "../../../../../src/games/tanks/model/editing/diagnostics.ts";
import { openField } from "../../../../../src/games/tanks/model/editing/open-field.ts";
import { blankDraft } from "../../../../../src/games/tanks/model/map/draft.ts";
import { describeDiagnostic } from "../../../../../src/games/tanks/text/map-editing.ts";
import { at, draw } from "./drawing.ts";

const field = openField("Field");

test("a new map can be played as it is", () => {
  expect(diagnose(field)).toEqual([]);
});

test("an empty map is told everything that it lacks", () => {
  expect(diagnose(blankDraft(5, 5)).map((each) => describeDiagnostic(each, "meadow"))).toEqual([
    "Place two player spawns.",
    "Place an enemy spawn.",
    "Place the eagle.",
  ]);
});

test("steel and water cut a spawn off without stopping play, and brick does not", () => {
  for (const brush of ["steel", "water"] as const) {
    expect(diagnose(draw(field, { brush }, at(1, 0), at(1, 1), at(0, 1)))).toEqual([
      { about: { code: "enemy-cut-off" }, stopsPlay: false, cells: [[0, 0]] },
    ]);
  }
  expect(diagnose(draw(field, {}, at(0, 5), at(12, 5)))).toEqual([]);
});
