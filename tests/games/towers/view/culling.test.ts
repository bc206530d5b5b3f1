import { expect, test } from "vitest";
import { ENEMY_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { FULL } from "../../../../src/games/towers/model/snapshot.ts";
import { cullOverlapping } from "../../../../src/games/towers/view/culling.ts";
import { range } from "../../../worker/rounds.ts";

const column = (kind: string, count: number, cells: number) =>
  range(count).map((id) => ({
    id,
    variant: ENEMY_KINDS.indexOf(kind),
    x: (id * cells * FULL) / count,
    y: 0,
  }));

test.each(ENEMY_KINDS)("a thousand of the %s kind are drawn as a few to each cell", (kind) => {
  const shown = cullOverlapping(column(kind, 1000, 5));
  expect(shown.length).toBeGreaterThanOrEqual(5);
  expect(shown.length).toBeLessThanOrEqual(20);
});

test("an ordinary wave is drawn in full", () => {
  expect(cullOverlapping(column("boss", 30, 1))).toHaveLength(30);
});
