import { expect, test } from "vitest";
import { AIRCRAFT, ENEMY_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { FULL, type TowerEntity } from "../../../../src/games/towers/model/snapshot.ts";
import { needingBars } from "../../../../src/games/towers/view/enemy-bars.ts";
import { poseEnemy } from "../../../../src/games/towers/view/enemy-pose.ts";
import { Layout } from "../../../../src/games/towers/view/layout.ts";
import { range } from "../../../worker/rounds.ts";
import { enemyAt } from "./enemy-entity.ts";

const FIELD = { width: 9, height: 13, ground: [] };
const pose = (enemy: TowerEntity, isTurned = false) =>
  poseEnemy(new Layout(FIELD, isTurned), enemy, [{ x: 4.5, y: 0.5 }]);

test("aircraft, and only they, are drawn clear of the ground", () => {
  const aloft = ENEMY_KINDS.filter((kind) => {
    const { ground, bottom } = pose(enemyAt(kind, 1, 4.5, 6.5));
    return ground - bottom >= 5;
  });
  expect(aloft).toEqual(AIRCRAFT);
});

test.each([
  { headingX: 280, headingY: 960, isTurned: false, facing: "down", mirror: 1 },
  { headingX: -280, headingY: -960, isTurned: false, facing: "up", mirror: 1 },
  { headingX: -600, headingY: 800, isTurned: false, facing: "right", mirror: -1 },
  { headingX: 280, headingY: 960, isTurned: true, facing: "right", mirror: 1 },
  { headingX: 960, headingY: 280, isTurned: true, facing: "up", mirror: 1 },
])("a flight along $headingX, $headingY faces $facing (turned: $isTurned)", (row) => {
  const { headingX, headingY, isTurned, facing, mirror } = row;
  const admiral = enemyAt("admiral", 1, 4, 6, { headingX, headingY });
  expect(pose(admiral, isTurned)).toMatchObject({ facing, mirror });
});

test.each([false, true])("a cycle runs forwards on a slanting flight (turned: %s)", (isTurned) => {
  const heading = { headingX: -600, headingY: -800 };
  const before = pose(enemyAt("flyer", 1, 5, 7, heading), isTurned);
  const after = pose(enemyAt("flyer", 1, 4.4, 6.2, heading), isTurned);
  expect(after.frame - before.frame).toBeCloseTo(before.style.framesACell);
});

test("bars are shown for a boss, a wound or a dented shield", () => {
  const enemies = [
    enemyAt("queen", 1, 4, 6),
    enemyAt("normal", 2, 4, 6),
    enemyAt("normal", 3, 4, 6, { health: 500 }),
    enemyAt("shielded", 4, 4, 6, { shield: FULL }),
    enemyAt("shielded", 5, 4, 8, { shield: 500 }),
  ];
  expect(needingBars(enemies.map((enemy) => pose(enemy))).map(({ id }) => id)).toEqual([3, 5, 1]);
});

test("of two enemies side by side, only the more hurt has a bar", () => {
  const pair = [
    enemyAt("tanker", 1, 4, 6, { health: 900 }),
    enemyAt("tanker", 2, 4, 6.3, { health: 100 }),
  ];
  expect(needingBars(pair.map((enemy) => pose(enemy))).map(({ id }) => id)).toEqual([2]);
});

test("in a crowd only the most hurt have bars", () => {
  const crowd = range(90).map((id) =>
    pose(enemyAt("tanker", id, id % 9, 2 + Math.floor(id / 9), { health: 90 - id })),
  );
  const barred = needingBars(crowd);
  expect(barred).toHaveLength(24);
  expect(Math.max(...barred.map(({ health }) => health))).toBe(24 / FULL);
});
