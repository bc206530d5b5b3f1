import { expect, test } from "vitest";
import { readMuncherMap } from "../../../../src/games/muncher/model/read-map.ts";
import { validateMaze } from "../../../../src/games/muncher/model/validate-maze.ts";
import { accepted, problemsOf } from "../../../worker/rounds.ts";
import { mapText, YARD } from "../rules/scene.ts";

test("a maze's landmarks are found", () => {
  expect(accepted(validateMaze(YARD))).toEqual({
    start: { column: 7, row: 9 },
    fruit: { column: 7, row: 3 },
    door: { column: 7, row: 6 },
    doorstep: { column: 7, row: 7 },
  });
});

test.each([
  [0, "#", { code: "rows-uneven" }],
  [9, "#.....PP......#", { code: "landmark-count", landmark: "start", found: 2 }],
  [3, "#....     ....#", { code: "landmark-count", landmark: "fruit", found: 0 }],
  [5, "===  S__SS  ===", { code: "shed-misshapen" }],
  [9, "#P............#", { code: "start-cramped" }],
  [5, "===  S___S  ==#", { code: "edge-open", column: 0, row: 5 }],
  [1, "#*....#......*#", { code: "dead-end", column: 5, row: 1 }],
])("with row %i as %j, it is refused", (row, line, problem) => {
  expect(problemsOf(validateMaze(YARD.with(row, line)))).toEqual([problem]);
});

test("a path that cannot be reached is refused", () => {
  const island = [...YARD, "#..############", "#..############", "###############"];
  expect(problemsOf(validateMaze(island))).toEqual([{ code: "path-cut-off", column: 1, row: 11 }]);
});

test.each([
  ['name="ground"', 'name="floor"', { code: "ground-missing" }],
  ["\n1,1,", "\n1,11,", { code: "tile-unknown", tile: 11, column: 1, row: 0 }],
  ['value="hedge"', 'value="orchard"', { code: "setting-invalid", property: "theme" }],
])("a file with %j changed to %j is refused", (from, to, problem) => {
  expect(problemsOf(readMuncherMap(mapText(1).replace(from, to)))).toMatchObject([problem]);
});
