import { PAIR, SOLO } from "../games/tanks/e2e/rig.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { Gamepad } from "./rig/gamepad.ts";

test.use(DESKTOP);

test("gamepads work the menus, steer a player each, and pause when lost", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.prefer({ party: ["person", "person"], difficulty: "easy" });
  await expect(arcade.button(/^Tank Battle/)).toBeFocused();
  const first = await Gamepad.plugIn(arcade);
  await first.press("a");
  const play = arcade.button(/^Play Level/);
  await expect(play).toBeFocused();
  await first.press("down");
  await expect(play).not.toBeFocused();
  await expect(page.locator("button:focus-visible")).toBeVisible();
  await first.press("b");
  await expect(arcade.button(/^Tank Battle/)).toBeFocused();
  await first.press("a");
  await expect(play).toBeFocused();
  await first.press("a");
  await arcade.expectStatus("playing");

  await first.tilt(0.2, -0.2);
  await arcade.expectActionsToStay([], []);
  await first.tilt(-1, 0);
  await first.hold("a");
  const second = await Gamepad.plugIn(arcade);
  await second.hold("up");
  await arcade.expectActions(["left", "fire"], ["up"]);
  await first.tilt(0, 0);
  await first.hold("a", false);

  await second.unplug();
  await arcade.expectStatus("paused");
  await first.press("start");
  await arcade.expectStatus("playing");
  await arcade.expectActionsToStay([], []);

  await first.press("start");
  await expect(arcade.dialog("Paused")).toBeVisible();

  await test.step("the press that closes the pause screen fires no shot", async () => {
    await first.hold("b");
    await arcade.expectStatus("playing");
    await arcade.expectActionsToStay([], []);
  });
});

test("a pad keeps its player while the other sleeps, and alone any pad steers", async ({
  arcade,
}) => {
  await arcade.play(PAIR);
  const first = await Gamepad.plugIn(arcade);
  const second = await Gamepad.plugIn(arcade);
  await first.unplug();
  await arcade.expectStatus("paused");
  await second.press("start");
  await second.hold("up");
  await arcade.expectActions([], ["up"]);
  await first.wake();
  await first.hold("left");
  await arcade.expectActions(["left"], ["up"]);

  await first.hold("left", false);
  await second.hold("up", false);
  await arcade.page.evaluate((address) => location.assign(address), SOLO);
  await arcade.expectActions([]);
  await second.hold("right");
  await arcade.expectActions(["right"]);
});
