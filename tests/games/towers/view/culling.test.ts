import { expect, test } from "vitest";
import { ENEMY_KINDS, type EnemyKind } from "../../../../src/games/towers/model/kinds.ts";
import { cullOverlapping } from "../../../../src/games/towers/view/culling.ts";
import { range } from "../../../worker/rounds.ts";
import { enemyAt } from "./enemy-entity.ts";

const column = (kind: EnemyKind, count: number, cells: number) =>
  range(count).map((id) => enemyAt(kind, id, (id * cells) / count, 0));

test.each(ENEMY_KINDS)("a thousand of the %s kind are drawn as a few to each cell", (kind) => {
  const shown = cullOverlapping(column(kind, 1000, 5));
  expect(shown.length).toBeGreaterThanOrEqual(5);
  expect(shown.length).toBeLessThanOrEqual(20);
});

test("an ordinary wave is drawn in full", () => {
  expect(cullOverlapping(column("boss", 30, 1))).toHaveLength(30);
});

test("a crowd hides no enemy of another kind, and keeps its order of arrival", () => {
  const crowd = [
    ...column("swarm", 50, 0),
    enemyAt("healer", 50, 0, 0),
    enemyAt("swarm", 51, 3, 0),
  ];
  expect(cullOverlapping(crowd).map(({ id }) => id)).toEqual([0, 50, 51]);
});
