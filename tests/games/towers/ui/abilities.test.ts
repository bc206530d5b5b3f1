import { describe, expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { LATE, middleOf, ROAD, seat } from "./seat.ts";

function inBattle(people = 1) {
  const table = seat(people, LATE);
  table.scene.start();
  return table;
}

describe("by touch", () => {
  test("the button and one tap cast it, and then it must recharge", () => {
    const { controller, told, tap, armed, openCells } = inBattle();
    controller.press(0, "barrage");
    tap(3);
    controller.press(0, "barrage");
    expect(told).toMatchObject({
      sent: [[0, commands.cast(3, "barrage")]],
      refusals: ["recharging"],
    });
    expect([armed(), openCells()]).toEqual([[null], [null]]);
  });

  test("none can be taken up before Start", () => {
    const { controller, told, armed } = seat(1, LATE);
    controller.press(0, "rally");
    expect([armed(), told.refusals]).toEqual([[null], ["not-started"]]);
  });

  test("its button again, the right mouse button or sliding off the map cancels it", () => {
    const { controller, pointers, told, armed } = inBattle();
    const slideOff = () => {
      pointers.down(1, middleOf(3));
      pointers.up(1, { x: 3, y: -1 });
    };
    for (const cancel of [
      () => controller.press(0, "barrage"),
      () => pointers.cancel(),
      slideOff,
    ]) {
      controller.press(0, "barrage");
      expect(armed()).toEqual(["barrage"]);
      cancel();
      expect(armed()).toEqual([null]);
    }
    expect(told.sent).toEqual([]);
  });

  test("it lands where the finger lifts", () => {
    const { controller, pointers, told } = inBattle();
    controller.press(0, "barrage");
    pointers.down(1, middleOf(3));
    pointers.move(1, middleOf(17), false);
    pointers.up(1, middleOf(17));
    expect(told.sent).toEqual([[0, commands.cast(17, "barrage")]]);
  });

  test("a barricade far from the road is refused and stays armed, and one near it jumps there", () => {
    const { controller, told, tap, tapAt } = inBattle();
    controller.press(0, "barricade");
    tap(40);
    tapAt(4.5, 2.3);
    expect(told).toMatchObject({
      sent: [[0, commands.cast(16, "barricade")]],
      refusals: ["needs-road"],
    });
  });

  test("a rally needs a tower that fires", () => {
    const { scene, controller, told, tap } = inBattle();
    scene.order(commands.build(3, "beacon"), commands.build(9, "gun"));
    controller.press(0, "rally");
    for (const cell of [3, 8]) tap(cell);
    expect(told).toMatchObject({
      sent: [[0, commands.cast(8, "rally")]],
      refusals: ["needs-towers"],
    });
    expect(scene.hud.refusal).toBeNull();
  });

  test("two fingers cast for two players at once, and a third builds", () => {
    const { scene, controller, pointers, openCells } = inBattle(3);
    for (const player of [1, 2]) controller.press(player, "barrage");
    for (const finger of [1, 2, 3]) pointers.down(finger, middleOf(finger));
    for (const finger of [1, 2, 3]) pointers.up(finger, middleOf(finger));
    const isWaiting = scene.hud.players.map(({ cooldowns }) => cooldowns.barrage > 0);
    expect([isWaiting, openCells()]).toEqual([
      [false, true, true],
      [3, null, null],
    ]);
  });
});

describe("by keys", () => {
  test("the ability key goes through those that are ready, and then puts them down", () => {
    const { keys } = inBattle();
    const next = () => keys("cancel")?.aim?.ability;
    expect([next(), next(), next(), next()]).toEqual(["barrage", "barricade", "rally", undefined]);
    keys("cancel", "confirm");
    expect(next()).toBe("barricade");
  });

  test("aiming starts on the oldest enemy, and leaves the cursor where it was", () => {
    const { scene, told, keys } = inBattle();
    scene.until(() => scene.state.enemies[0]?.x > 1.5);
    const cursor = keys("confirm")?.cursor;
    expect(keys("cancel", "right", "confirm")).toMatchObject({ cursor, aim: null });
    expect(told.sent).toEqual([[0, commands.cast(ROAD + 1, "barrage")]]);
  });

  test("a partner's tap does not cast it", () => {
    const { told, tap, keys, openCells } = inBattle(2);
    keys("cancel");
    tap(3);
    expect([told.sent, openCells()]).toEqual([[], [null, 3]]);
  });
});
