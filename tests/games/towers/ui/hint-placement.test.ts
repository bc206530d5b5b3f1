import { expect, test } from "vitest";
import { cellsHolding, Ground } from "../../../../src/games/towers/model/ground.ts";
import { bestCell, noteRow } from "../../../../src/games/towers/ui/notes/hint-placement.ts";
import { builtIn, LEVELS } from "../rules/built-in.ts";

const rowOf = (cell: number, isTurned: boolean) =>
  isTurned ? 8 - (cell % 9) : Math.floor(cell / 9);

test.each(LEVELS)(
  "on level %i a note never covers a gate, the castle or the chosen cell",
  (level) => {
    const { map } = builtIn(level);
    const buildings = [Ground.entrance, Ground.end].flatMap((ground) => cellsHolding(map, ground));
    for (const isTurned of [false, true]) {
      for (const cell of cellsHolding(map, Ground.free)) {
        const taken = [...buildings, cell].map((one) => rowOf(one, isTurned));
        expect(taken).not.toContain(noteRow(map, isTurned, [cell]));
      }
    }
  },
);

test("the best cell is the free one that reaches the most road", () => {
  const map = { width: 5, height: 4, ground: ["S###.", "..~#.", "...#.", "E###."] };
  expect(bestCell(map, 1.5)).toBe(12);
});
