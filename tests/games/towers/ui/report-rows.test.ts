import { expect, test } from "vitest";
import { reportRows } from "../../../../src/games/towers/ui/report/report-rows.ts";

const tower = (cell: number, damage: number, aid = 0) => {
  const design = { kind: "normal", tier: 1, branch: 0 } as const;
  return { ...design, cell, damage, aid, kills: 0, delay: 0, tolls: 0, isSold: false };
};

test("a tower ranks by its damage and what it added to others', among the barrages", () => {
  const towers = [tower(1, 100), tower(2, 0, 400), tower(3, 0)];
  const rows = reportRows({ towers, barrages: { damage: 200, kills: 3 } });
  expect(rows.map((row) => [row.tower?.cell, row.shares])).toEqual([
    [2, { damage: 0, aid: 1 }],
    [undefined, { damage: 0.5, aid: 0 }],
    [1, { damage: 0.25, aid: 0 }],
    [3, { damage: 0, aid: 0 }],
  ]);
});

test("a round in which nothing was built or cast has no rows", () => {
  expect(reportRows({ towers: [], barrages: { damage: 0, kills: 0 } })).toEqual([]);
});
