import { describe, expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { toMap } from "../../../../src/games/towers/model/rotation.ts";
import { tierOf } from "../../../../src/games/towers/model/tuning/tuning.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { ENEMIES } from "../../../../src/games/towers/rules/tuning/enemies.ts";
import { enemyNear } from "../../../../src/games/towers/ui/input/enemies.ts";
import {
  enemyFigures,
  presentFigures,
  towerFigures,
} from "../../../../src/games/towers/ui/notes/figures.ts";
import { introductionsDue } from "../../../../src/games/towers/ui/notes/introductions.ts";
import { group, Scene } from "../rules/scene.ts";
import { LATE, seat } from "./seat.ts";

describe("pointing at an enemy", () => {
  function withTortoise() {
    const table = seat(1, { waves: [[group(1, "tanker"), group(2, "smaller")]] });
    Object.assign(table.scene.stand("tanker", 6), { x: 6.5, y: 1.5 });
    return { ...table, shown: () => table.controller.inspected.value?.kind };
  }

  test("a tap on the road a cell away shows its card, and one further off is refused", () => {
    const { told, tap, shown } = withTortoise();
    tap(19);
    expect([shown(), told.refusals]).toEqual(["tanker", []]);
    tap(21);
    expect([shown(), told.refusals]).toEqual([undefined, ["road"]]);
  });

  test.each([false, true])("a boss's head is the boss, with the map turned: %s", (isTurned) => {
    const { scene, controller, tapAt } = seat(1, {
      waves: [[group(1, "boss"), group(1, "normal")]],
    });
    controller.isTurned = isTurned;
    const onMap = (x: number, y: number) => toMap(scene.state.setup.map, isTurned, { x, y });
    Object.assign(scene.stand("boss", 6), onMap(2.5, 3.5));
    Object.assign(scene.stand("normal", 6), onMap(3.2, 2.5));
    tapAt(2.6, 2.3);
    expect(controller.inspected.value?.kind).toBe("boss");
  });

  test.each([
    ["boss", "normal", "normal"],
    ["normal", "boss", "boss"],
    ["admiral", "normal", "admiral"],
  ] as const)("of %s and a later %s in one place, %s is on top", (first, second, top) => {
    const enemies = [first, second].map((kind, id) => ({ id, kind, x: 2, y: 2 }));
    expect(enemyNear(enemies, { x: 2, y: 2 }, 1, (place) => place)?.kind).toBe(top);
  });

  test("a tap on the ground beside it still builds", () => {
    const { tapAt, openCells } = withTortoise();
    tapAt(6.5, 2.01);
    expect(openCells()).toEqual([30]);
  });

  test("the cursor shows the card of what it moves onto", () => {
    const { keys, shown } = withTortoise();
    keys("confirm");
    expect(shown()).toBeUndefined();
    keys("up");
    expect(shown()).toBe("tanker");
  });

  test("the preview shows the kind that was touched, or else each in turn", () => {
    const { controller, shown } = withTortoise();
    const pressed = (wanted?: "smaller") => {
      controller.preview(wanted);
      return shown();
    };
    expect([pressed(), pressed(), pressed()]).toEqual(["tanker", "smaller", undefined]);
    expect(pressed("smaller")).toBe("smaller");
  });
});

describe("introductions", () => {
  const due = (scene: Scene) =>
    introductionsDue(scene.state.setup, scene.hud).map(({ kind }) => kind);

  test("a level introduces the tower or the ability that it brings, and no other", () => {
    const brought = [1, 2, 5, 8].map((level) => due(new Scene({ level })));
    expect(brought).toEqual([["normal"], ["barrage", "normal"], ["frost", "normal"], ["normal"]]);
  });

  test("an obstacle is pointed out at the start, until one has been cleared", () => {
    const scene = new Scene({ level: 8, ground: "o.o..\nS###E\n.....\n.....\n....." });
    expect(introductionsDue(scene.state.setup, scene.hud)[0]).toMatchObject({
      kind: "obstacle",
      cell: 2,
    });
    expect(due(scene.order(commands.clear(0)))).toEqual(["normal"]);
  });

  test("a closed road is pointed out at the start, and again before a wave takes it", () => {
    const ground = "S#A#E\n.#.#.\n.#B#.\n.....\n.....";
    const waves = [[group(1)], [group(1)], [group(1)], [group(1)]];
    const scene = new Scene({ level: 8, ground, waves, switches: [3] });
    expect(introductionsDue(scene.state.setup, scene.hud)[0]).toMatchObject({
      kind: "barrier",
      cell: 12,
    });
    const isDetourDue = () =>
      due(scene.start().until(() => scene.hud.next.isReady))[0] === "detour";
    expect([isDetourDue(), isDetourDue(), isDetourDue()]).toEqual([false, true, false]);
  });

  test("an enemy is due once the wave before it has all arrived", () => {
    const scene = new Scene({ waves: [[group(3)], [group(1, "boss")]] }).start();
    expect(due(scene)).toEqual(["normal"]);
    expect(due(scene.until(() => scene.hud.next.isReady))).toEqual(["normal", "boss"]);
  });
});

describe("figures", () => {
  const { tuning } = new Scene(LATE);
  const tier = (kind, tier = 1) => tierOf(tuning, { kind, tier, branch: 0 });

  test("a frost tower leads with its slowing, and a beacon claims no damage", () => {
    expect(towerFigures(tier("frost"))[0]?.name).toBe("slow");
    expect(towerFigures(tier("beacon")).map(({ name }) => name)).toEqual(["rate", "range"]);
  });

  test("an upgrade gives the earlier value only of what it changes", () => {
    const present = { price: 1, damage: 10, rate: 2, range: 2 };
    expect(towerFigures({ ...present, damage: 15 }, present)).toEqual([
      { name: "damage", value: "30", before: "20" },
      { name: "range", value: "2" },
    ]);
  });

  test("an enemy on the road gives what it has left, and no health once it has gone", () => {
    const scene = new Scene();
    const enemy = scene.stand("shielded", 3);
    const shown = () =>
      presentFigures(scene.state.setup, enemy, towers.snapshot(scene.state).entities);
    Object.assign(enemy, { health: 7, fullHealth: 333, shield: 0, fullShield: 90 });
    expect(shown().slice(0, 2)).toMatchObject([
      { name: "health", value: "7/333" },
      { name: "shield", value: "0" },
    ]);
    scene.state.enemies.length = 0;
    expect(shown().map(({ name }) => name)).toEqual(["armour", "speed"]);
  });

  test("cracked armour counts for less", () => {
    const scene = new Scene();
    const enemy = Object.assign(scene.stand("ram", 3), { cracked: 2 });
    const shown = presentFigures(scene.state.setup, enemy, towers.snapshot(scene.state).entities);
    expect(shown[1]).toMatchObject({
      name: "armour",
      value: String(ENEMIES.ram.armour - 2),
    });
  });

  test("an enemy's health and shield are those with which it arrives", () => {
    const waves = [[group(1)], [group(1, "shielded")]];
    const scene = new Scene({ waves, difficulty: "hard" }).start().start();
    const { health, shield } = scene.until(() => scene.state.enemies[1]).state.enemies[1];
    expect(enemyFigures(scene.state.setup, "shielded", 2).slice(0, 2)).toMatchObject([
      { name: "health", value: String(health) },
      { name: "shield", value: String(shield) },
    ]);
  });
});
