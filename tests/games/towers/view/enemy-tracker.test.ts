import { expect, test } from "vitest";
import { EntityType, type TowerEntity } from "../../../../src/games/towers/model/snapshot.ts";
import { EnemyTracker, MAX_WRECKS } from "../../../../src/games/towers/view/enemy-tracker.ts";
import { range } from "../../../worker/rounds.ts";
import { enemyAt } from "./enemy-entity.ts";

const HERE = { x: 2, y: 2, born: 0 };

function trackerAfter(...snapshots: TowerEntity[][]) {
  const tracker = new EnemyTracker();
  for (const entities of snapshots) tracker.accept(entities, 0);
  return tracker;
}

test("kills take the nearest of the enemies that are gone, each once", () => {
  const survivor = enemyAt("tanker", 1, 2, 2);
  const gone = [enemyAt("swarm", 2, 2, 2.4), enemyAt("healer", 3, 2, 2.1), enemyAt("ram", 4, 7, 9)];
  const tracker = trackerAfter([survivor, ...gone], [survivor]);
  expect(range(3).map(() => tracker.addWreck(HERE, false)?.id)).toEqual([3, 2, undefined]);
  expect(tracker.wrecks).toHaveLength(2);
});

test("a boss and a mouse that die on one spot are told apart", () => {
  const tracker = trackerAfter([enemyAt("queen", 1, 2, 2), enemyAt("swarm", 2, 2, 2.1)], []);
  expect(tracker.addWreck(HERE, false)?.id).toBe(2);
  expect(tracker.addWreck(HERE, true)?.id).toBe(1);
});

test("a flood of kills keeps the wrecks few, and spares a boss's", () => {
  const mice = range(100).map((id) => enemyAt("swarm", id + 2, 2, 2));
  const tracker = trackerAfter([enemyAt("queen", 1, 2, 2), ...mice], []);
  tracker.addWreck(HERE, true);
  for (const _ of mice) tracker.addWreck(HERE, false);
  expect(tracker.wrecks).toHaveLength(MAX_WRECKS);
  expect(tracker.wrecks[0]?.enemy.id).toBe(1);
});

test("a wreck is dropped once its fall is over", () => {
  const tracker = trackerAfter([enemyAt("normal", 1, 2, 2)], []);
  tracker.addWreck(HERE, false);
  tracker.accept([], 1);
  expect(tracker.wrecks).toHaveLength(1);
  tracker.accept([], 3);
  expect(tracker.wrecks).toEqual([]);
});

test("an enemy that has just died is found by its id, and a tower with that id is not", () => {
  const [enemy, tower] = [
    enemyAt("flyer", 1, 2, 2),
    enemyAt("normal", 1, 3, 3, { type: EntityType.tower }),
  ];
  expect(trackerAfter([tower, enemy], [tower]).find(1)).toBe(enemy);
});

test("after a seek, nothing from before it becomes a wreck", () => {
  const tracker = trackerAfter([enemyAt("normal", 1, 2, 2)]);
  tracker.clear();
  tracker.accept([], 0);
  expect(tracker.addWreck(HERE, false)).toBeUndefined();
});
