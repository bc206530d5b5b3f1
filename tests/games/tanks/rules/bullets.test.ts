import { describe, expect, test } from "vitest";
import { CELL } from "../../../../src/games/tanks/model/geometry.ts";
import { range } from "../../../worker/rounds.ts";
import { at, cellOf, Scene } from "./scene.ts";

const RANGE = "1..............................";

function gapsBetween(events) {
  return events.slice(1).map((event, index) => (event.tick - events[index].tick) / 60);
}

describe("a player's gun", () => {
  test.each([
    [1, 7, 1],
    [2, 9, 1],
    [3, 11, 2],
    [4, 12, 2],
  ])("at tier %i fires at %i cells a second, %i in flight", (tier, speed, inFlight) => {
    const scene = new Scene(RANGE);
    scene.player.tier = tier;
    const { x } = scene.step(["right", "fire"]).state.bullets[0];
    scene.play(1, ["fire"]);
    expect(scene.state.bullets[0].x - x).toBe(speed * CELL);
    expect(scene.state.bullets).toHaveLength(inFlight);
  });

  test("fires every 0.2 s while fire is held", () => {
    const shots = new Scene("@ 1").play(1, ["fire"]).heard("fire");
    expect(gapsBetween(shots)).toEqual([0.2, 0.2, 0.2, 0.2]);
  });
});

describe("brick", () => {
  const WALL = `
    .#.
    ...
    .1.`;
  const wallOf = (scene) => scene.quarters().slice(0, 2);

  test("a hit near the middle of a face removes the near half", () => {
    for (const column of [0.9, 1, 1.1]) {
      const scene = new Scene(WALL);
      Object.assign(scene.tank, at(column, 2));
      expect(wallOf(scene.shoot())).toEqual(["..##..", "......"]);
    }
  });

  test.each([
    ["right", "1#", ["...#", "...#"]],
    ["left", "#1", ["#...", "#..."]],
    ["down", "1 #", ["..", "..", "..", "##"]],
  ])("the near half goes when the shot flies %s", (name, picture, after) => {
    expect(new Scene(picture).step([name]).shoot().quarters()).toEqual(after);
  });

  test.each([
    [0.5, "...#.."],
    [0.75, "...#.."],
    [1.25, "..#..."],
    [1.5, "..#..."],
  ])("a hit off centre, at %f, removes one quarter", (column, nearRow) => {
    const scene = new Scene(WALL);
    Object.assign(scene.tank, at(column, 2));
    expect(wallOf(scene.shoot())).toEqual(["..##..", nearRow]);
  });

  test("a tank can drive into the gap", () => {
    const scene = new Scene("@#@ ... .1.").shoot().play(2, ["up"]);
    expect(cellOf(scene.tank)).toEqual([1, 0.5 - 1 / 16]);
  });

  test("a tank that touches a wall hits its near half", () => {
    const scene = new Scene("# 1").play(1, ["up"]);
    scene.player.tier = 4;
    expect(wallOf(scene.shoot())).toEqual(["##", ".."]);
  });

  test("breaking it raises the terrain's revision", () => {
    expect(new Scene(WALL).shoot().state.terrain.revision).toBeGreaterThan(0);
  });
});

describe("other terrain", () => {
  test.each([1, 2, 3, 4])("steel never breaks, at tier %i", (tier) => {
    const scene = new Scene("b @ 1");
    scene.player.tier = tier;
    scene.play(3, ["fire"]);
    expect(scene.quarters().slice(2, 4)).toEqual(["@@", "@@"]);
    expect(scene.state.enemies).toHaveLength(1);
  });

  test("bullets cross water, trees and ice", () => {
    expect(new Scene("b ~ % = 1").shoot().state.enemies).toEqual([]);
  });

  test("the edge of the field stops a bullet", () => {
    expect(new Scene(". 1").shoot().heard("edge")).toHaveLength(1);
  });
});

describe("bullets that meet", () => {
  test("opposing bullets cancel, at any range and speed", () => {
    for (const nudge of range(30)) {
      const scene = new Scene("p . . . . 1", { enemiesFire: true });
      scene.player.tier = 1 + (nudge % 4);
      scene.enemy.y += nudge * 17;
      scene.enemy.fireIn = 1;
      scene.shoot();
      expect(scene.heard("cancel")).toHaveLength(1);
      expect([scene.state.enemies.length, scene.player.lives]).toEqual([1, 3]);
    }
  });

  test("the bullets of partners pass each other", () => {
    const scene = new Scene("1....2").step(["right", "fire"], ["left", "fire"]).play(1);
    expect(scene.heard("cancel")).toEqual([]);
  });

  test("enemy bullets pass through enemies", () => {
    const scene = new Scene(". b 1").shellFrom(at(0, 0));
    expect([scene.enemy.damage, scene.player.lives]).toEqual([0, 2]);
  });
});

describe("hits on enemies", () => {
  test.each([
    ["basic", 1, 100],
    ["fast", 1, 200],
    ["power", 1, 300],
    ["armoured", 4, 400],
  ])("the %s enemy takes %i and scores %i", (kind, hits, points) => {
    const scene = new Scene(`${kind[0]} . 1`);
    for (let hit = 1; hit < hits; hit++) scene.shoot();
    expect(scene.state.enemies).toHaveLength(1);
    expect(scene.shoot().state.enemies).toEqual([]);
    expect(scene.player).toMatchObject({ kills: { [kind]: 1 }, killPoints: points });
  });

  test("the points go to whoever fired", () => {
    const scene = new Scene(".b .. 12").step([], ["fire"]).play(1);
    expect(scene.hud.players.map(({ score }) => score)).toEqual([0, 100]);
  });
});
