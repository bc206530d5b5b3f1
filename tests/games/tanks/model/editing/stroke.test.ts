import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import {
  CHUNK_CELLS,
  changedChunks,
} from "../../../../../src/games/tanks/model/editing/changed-chunks.ts";
import { markedCells } from "../../../../../src/games/tanks/model/editing/markers.ts";
import { openField } from "../../../../../src/games/tanks/model/editing/open-field.ts";
import { draftSchema } from "../../../../../src/games/tanks/model/level-schema.ts";
import { blankDraft } from "../../../../../src/games/tanks/model/map/draft.ts";
import { anyStroke, at, draw } from "./drawing.ts";

const blank = blankDraft(5, 5);
const field = openField("Field");

describe("brushes", () => {
  test("a quick stroke leaves no gaps", () => {
    expect(draw(blank, {}, at(0, 0), at(4, 0)).walls[0]).toBe("fffff");
  });

  test("quarters add up, and a chip takes one away", () => {
    const corners = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ] as const;
    const added = corners.map((spot) => draw(blank, { brush: "quarter" }, spot).walls[0]?.[0]);
    expect(added).toEqual(["1", "2", "4", "8"]);
    const whole = corners.reduce((draft, spot) => draw(draft, { brush: "quarter" }, spot), blank);
    expect(draw(whole, { brush: "chip" }, [1, 0]).walls[0]).toBe("d....");
  });

  test("a chip leaves steel whole", () => {
    const steel = draw(blank, { brush: "steel" }, at(0, 0));
    expect(draw(steel, { brush: "chip" }, at(0, 0))).toBe(steel);
  });

  test("trees go on top, and every other brush replaces what was there", () => {
    const hidden = draw(draw(blank, {}, at(0, 0)), { brush: "trees" }, at(0, 0));
    expect([hidden.walls[0], hidden.trees[0]]).toEqual(["f....", "%...."]);
    const water = draw(hidden, { brush: "water" }, at(0, 0));
    expect(water).toEqual(draw(blank, { brush: "water" }, at(0, 0)));
  });

  test("walls go round a spawn, and erasing removes it", () => {
    expect(draw(field, { brush: "steel" }, at(0, 0), at(2, 0)).walls[0]).toBe(".@@..........");
    expect(draw(field, { brush: "erase" }, at(0, 0)).enemySpawns).toHaveLength(2);
  });

  test("a touch beside the map changes nothing", () => {
    for (const shape of ["pencil", "box", "fill"] as const) {
      for (const brush of ["brick", "enemy"] as const) {
        expect(draw(blank, { shape, brush }, [-2, 3])).toBe(blank);
      }
    }
  });
});

describe("shapes", () => {
  test("a box follows the finger back as well as out", () => {
    const { walls } = draw(blank, { shape: "box" }, [3, 3], at(4, 4), at(2, 2));
    expect(walls).toEqual([".....", ".ff..", ".ff..", ".....", "....."]);
  });

  test("a mirrored box of quarters has its images, whichever way it is dragged", () => {
    const pen = { brush: "quarter", shape: "box", mirror: "both" } as const;
    const { walls } = draw(blank, pen, [1, 1], [3, 2]);
    expect(walls).toEqual(["8c.c4", "23.31", ".....", "8c.c4", "23.31"]);
    expect(draw(blank, pen, [3, 1], [1, 2]).walls).toEqual(walls);
  });

  test("a fill stops at whatever differs, and does not slip between corners", () => {
    const fenced = draw(blank, { brush: "steel" }, at(2, 0));
    const closed = [at(1, 1), at(0, 2)].reduce((draft, spot) => draw(draft, {}, spot), fenced);
    const { ground } = draw(closed, { shape: "fill", brush: "water" }, at(0, 0));
    expect(ground).toEqual(["~~...", "~....", ".....", ".....", "....."]);
  });

  test("a fill covers the largest map", () => {
    const { walls } = draw(blankDraft(128, 128), { shape: "fill" }, at(64, 64));
    expect(new Set(walls)).toEqual(new Set(["f".repeat(128)]));
  });

  test("a mirror turns quarters round too", () => {
    const { walls } = draw(blank, { brush: "quarter", mirror: "both" }, [0, 0]);
    expect(walls).toEqual(["1...2", ".....", ".....", ".....", "4...8"]);
  });
});

describe("the eagle and the spawns", () => {
  test("a second eagle or a third player moves the nearest", () => {
    expect(draw(field, { brush: "eagle" }, at(6, 6)).eagles).toEqual([[6, 6]]);
    expect(draw(field, { brush: "player" }, at(10, 9)).playerSpawns).toEqual([
      [10, 9],
      [4, 12],
    ]);
  });

  test("a drag moves a spawn, and clears only where it ends", () => {
    const walled = draw(field, {}, at(0, 1), at(0, 3));
    const moved = draw(walled, { brush: "enemy" }, at(0, 0), at(0, 1), at(0, 2));
    expect(moved.enemySpawns).toEqual([
      [6, 0],
      [12, 0],
      [0, 2],
    ]);
    expect(moved.walls.slice(1, 4).map((row) => row[0])).toEqual(["f", ".", "f"]);
  });

  test("a mirror places both players at once", () => {
    const { playerSpawns } = draw(field, { brush: "player", mirror: "across" }, at(1, 5));
    expect(playerSpawns).toEqual([
      [1, 5],
      [11, 5],
    ]);
  });

  test("a marker is not put on another", () => {
    expect(draw(field, { brush: "enemy" }, at(6, 12))).toBe(field);
  });
});

test("any strokes leave a draft that can be stored, and all that they change is redrawn", () => {
  fc.assert(
    fc.property(fc.array(anyStroke, { maxLength: 12 }), (strokes) => {
      let before = field;
      for (const { pen, first, rest } of strokes) {
        const after = draw(before, pen, first, ...rest);
        expect(v.is(draftSchema, after)).toBe(true);
        expect(new Set(markedCells(after).map(String)).size).toBe(markedCells(after).length);

        const patches = changedChunks(before, after);
        const look = (draft: typeof field, column: number, row: number) =>
          [draft.ground, draft.walls, draft.trees].map((layer) => layer[row]?.[column]).join("") +
          markedCells(draft).some(([x, y]) => x === column && y === row);
        const missed = [...Array(169).keys()].filter((index) => {
          const [x, y] = [index % 13, Math.floor(index / 13)];
          const isRedrawn = patches.has(
            Math.floor(y / CHUNK_CELLS) * 4 + Math.floor(x / CHUNK_CELLS),
          );
          return !isRedrawn && look(before, x, y) !== look(after, x, y);
        });
        expect(missed).toEqual([]);
        before = after;
      }
    }),
    { seed: 8, numRuns: 120 },
  );
});

test("a dab on the largest map redraws its own patch, and those that its shadow may reach", () => {
  const large = blankDraft(128, 128);
  const redrawn = (column: number) => [...changedChunks(large, draw(large, {}, at(column, 5)))];
  expect([redrawn(5), redrawn(7)]).toEqual([[33], [33, 34]]);
});
