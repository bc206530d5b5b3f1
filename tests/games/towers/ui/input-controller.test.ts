import { describe, expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import type { CursorInput } from "../../../../src/main/input/controls.ts";
import { LATE, MIDDLE, ROAD, seat, WATER, WIDTH } from "./seat.ts";

const [CANNON, SNIPER, GUN] = [0, 1, 2];
const [UPGRADE, TARGET, SELL] = [0, 1, 2];

describe("by touch", () => {
  test("a tap opens a cell, a choice only shows itself, and the same choice again builds", () => {
    const { controller, told, tap, openCells } = seat();
    tap(3);
    controller.choose(0, CANNON);
    controller.choose(0, GUN);
    expect([openCells(), told.sent]).toEqual([[3], []]);
    controller.choose(0, GUN);
    expect([openCells(), told.sent]).toEqual([[null], [[0, commands.build(3, "gun")]]]);
  });

  test("a tower that cannot be afforded says so, and stays picked until it can be", () => {
    const { scene, controller, told, tap, openCells } = seat();
    scene.state.money = 79;
    tap(3);
    controller.choose(0, SNIPER);
    controller.choose(0, SNIPER);
    expect([openCells(), told.sent, told.refusals]).toEqual([[3], [], ["money"]]);
    scene.state.money = 80;
    controller.choose(0, SNIPER);
    expect([openCells(), told.sent]).toEqual([[null], [[0, commands.build(3, "sniper")]]]);
  });

  test("a tap on the open cell confirms what is picked", () => {
    const { controller, told, tap } = seat();
    tap(3);
    controller.choose(0, SNIPER);
    tap(3);
    expect(told.sent).toEqual([[0, commands.build(3, "sniper")]]);
  });

  test("with nothing picked, another cell moves the chooser and the same cell closes it", () => {
    const { tap, openCells } = seat();
    tap(3);
    tap(4);
    expect(openCells()).toEqual([4]);
    tap(4);
    expect(openCells()).toEqual([null]);
  });

  test("with something picked, a tap elsewhere cancels", () => {
    const { controller, told, tap, openCells } = seat();
    tap(3);
    controller.choose(0, CANNON);
    tap(4);
    expect([openCells(), told.sent]).toEqual([[null], []]);
  });

  test("road and water are refused by name, unless the tap closes a chooser", () => {
    const { told, tap, openCells } = seat();
    for (const cell of [ROAD, WATER, 3, ROAD]) tap(cell);
    expect([openCells(), told.refusals]).toEqual([[null], ["road", "water"]]);
  });

  test("a tap off the map does nothing", () => {
    const { told, tapAt, openCells } = seat();
    tapAt(-0.1, 3);
    tapAt(WIDTH, 2);
    tapAt(3, 5);
    expect([openCells(), told.refusals]).toEqual([[null], []]);
  });

  test("on a turned map, the screen's top left is the map's top right", () => {
    const { controller, tapAt, openCells } = seat();
    controller.isTurned = true;
    tapAt(0.5, 0.5);
    expect(openCells()).toEqual([WIDTH - 1]);
  });

  test("aiming needs no confirming and leaves the chooser open, but selling needs it", () => {
    const { scene, controller, tap, openCells } = seat();
    scene.order(commands.build(3, "gun"));
    tap(3);
    for (const choice of [TARGET, TARGET, SELL]) controller.choose(0, choice);
    expect([openCells(), scene.hud.towers]).toMatchObject([[3], [{ targeting: "strongest" }]]);
    controller.choose(0, SELL);
    expect(scene.hud.towers).toEqual([]);
  });
});

describe("with four people", () => {
  test("a tap goes to the nearest player who has no chooser open", () => {
    const { tapAt, openCells } = seat(4);
    for (const column of [3, 4]) tapAt(column, 0, (player) => [9, 5, 1, 7][player]);
    expect(openCells()).toEqual([null, 4, 3, null]);
  });

  test("a tap never goes to someone who chose a pad or has moved a cursor", () => {
    const { pointers, tap, keys, openCells } = seat(4);
    pointers.pointing = [0, 2, 3];
    keys("up");
    for (const cell of [3, 4, 5]) tap(cell);
    expect(openCells()).toEqual([null, null, 5, 4]);
    keys("confirm");
    expect([0, 2].map((player) => pointers.takersOf(player))).toEqual([[], [0, 3]]);
  });

  test("the only one on touch cancels by tapping elsewhere, and leaves the others' choosers", () => {
    const { controller, pointers, tap, keys, openCells } = seat(4);
    pointers.pointing = [3];
    keys("up", "confirm");
    tap(3);
    controller.choose(3, CANNON);
    tap(7);
    expect(openCells()).toEqual([MIDDLE, null, null, null]);
  });

  test("a chooser that is taken over keeps its pick, and builds for whoever took it", () => {
    const { controller, told, tap, openCells } = seat(4);
    for (const cell of [3, 7]) tap(cell);
    controller.choose(0, GUN);
    controller.hand(0, 1);
    expect(openCells()).toEqual([7, 3, null, null]);
    controller.hand(1, 3);
    controller.choose(3, GUN);
    expect(told.sent).toEqual([[3, commands.build(3, "gun")]]);
  });
});

describe("with two people", () => {
  test("each tap takes the free chooser, and each chooser builds for its own player", () => {
    const { controller, told, tap } = seat(2);
    tap(3);
    controller.choose(0, CANNON);
    tap(7);
    controller.choose(1, GUN);
    tap(7);
    tap(3);
    expect(told.sent).toEqual([
      [1, commands.build(7, "gun")],
      [0, commands.build(3, "normal")],
    ]);
  });

  test("with both choosers open, a tap takes the older, and the road closes neither", () => {
    const { told, tap, openCells } = seat(2);
    for (const cell of [3, 7, 9, ROAD]) tap(cell);
    expect([openCells(), told.refusals]).toEqual([[9, 7], ["road"]]);
    tap(1);
    expect(openCells()).toEqual([9, 1]);
  });

  test.each([
    ["builds on", 4, commands.build(4, "gun")],
    ["upgrades", 3, commands.upgrade(3, 1)],
    ["sells", 3, commands.sell(3)],
  ])("a chooser closes when a partner %s its cell, and no other does", (_, cell, command) => {
    const { scene, controller, tap, openCells } = seat(2);
    scene.order(commands.build(3, "gun"));
    tap(cell);
    controller.choose(0, UPGRADE);
    tap(7);
    scene.order(command);
    controller.closeStale();
    expect(openCells()).toEqual([null, 7]);
  });
});

describe("by keys", () => {
  test("the first key only shows the cursor, at a different cell for each person", () => {
    const { controller, keysOf, openCells } = seat(2);
    keysOf(0, "confirm");
    keysOf(1, "left");
    expect(controller.selections.value.map(({ cursor }) => cursor)).toEqual([MIDDLE, MIDDLE + 1]);
    expect(openCells()).toEqual([null, null]);
  });

  test.each([
    [false, { up: -WIDTH, right: 1, down: WIDTH, left: -1 }],
    [true, { up: 1, right: WIDTH, down: -1, left: -WIDTH }],
  ])("the cursor moves as the screen shows it (turned: %s)", (isTurned, steps) => {
    for (const [way, step] of Object.entries(steps)) {
      const { controller, keys } = seat();
      controller.isTurned = isTurned;
      expect(keys("confirm", way as CursorInput)?.cursor, way).toBe(MIDDLE + step);
    }
  });

  test("confirm opens a cell, sideways goes round its choices, and confirm builds", () => {
    const { told, keys } = seat();
    keys("confirm", "confirm", "left", "confirm");
    expect(told.sent).toEqual([[0, commands.build(MIDDLE, "gun")]]);
  });

  test("in a chooser of two rows, down and up change rows before they cancel", () => {
    const { controller, keys } = seat(1, LATE);
    controller.chooserColumns[0] = 4;
    expect(keys("confirm", "confirm", "left")?.chooser?.picked).toBe(6);
    expect(keys("up", "right", "down")?.chooser?.picked).toBe(6);
    expect(keys("down")?.chooser).toBeNull();
  });

  test.each(["up", "down", "cancel"] as const)("%s cancels, and leaves the cursor", (input) => {
    const { told, keys } = seat();
    expect(keys("confirm", "confirm", input)).toMatchObject({ chooser: null, cursor: MIDDLE });
    expect(told.sent).toEqual([]);
  });

  test("off the map the cursor is on the bar, works its buttons, and returns where it left", () => {
    const { told, keys } = seat();
    expect(keys("confirm", "down", "down", "down")?.barButton).toBe("start");
    keys("confirm", "right", "confirm", "confirm", "right", "confirm");
    expect(told).toMatchObject({
      sent: [commands.start(), commands.plan(true), commands.plan(false)].map((one) => [0, one]),
      speedChanges: 1,
    });
    expect(keys("right", "right")?.barButton).toBe("start");
    expect(keys("up")).toMatchObject({ barButton: null, cursor: MIDDLE + 2 * WIDTH });
  });

  test("a pad starts a wave and changes speed without closing the chooser", () => {
    const { told, keys } = seat();
    expect(keys("confirm", "confirm", "west", "north")?.chooser?.cell).toBe(MIDDLE);
    expect(told).toMatchObject({ sent: [[0, commands.start()]], speedChanges: 1 });
  });
});
