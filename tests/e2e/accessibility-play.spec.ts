import { savedDraft, startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import { axeFaults } from "./access/axe.ts";
import { whileStill } from "./access/display.ts";
import { eventually } from "./rig/arcade.ts";
import { crankTo, fitCrank } from "./rig/crank.ts";
import { expect, test } from "./rig/fixtures.ts";
import { Gamepad } from "./rig/gamepad.ts";
import { ROUNDS } from "./rig/games.ts";
import { suspendedTicks } from "./rig/storage.ts";

test("at half speed a second plays 30 ticks, and saves keep to real time", async ({
  arcade,
  page,
}) => {
  const pass = (seconds: number) =>
    page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) {
        window.showFrame(100);
        await window.arcade.inspect();
      }
    }, seconds * 10);
  await fitCrank(arcade);
  await arcade.play(ROUNDS.tanks);
  await crankTo(arcade, 6);
  await arcade.pause();
  await arcade.button("Settings").click();
  await page.getByRole("slider", { name: "Game speed" }).fill("50");
  await arcade.button("Close").click();
  await arcade.resume();
  await crankTo(arcade, 9);

  const { tick } = await arcade.round();
  await pass(4);
  expect((await arcade.round()).tick - tick).toBeCloseTo(120, -0.5);
  await eventually(async () => (await suspendedTicks(arcade))[0]).toBeGreaterThan(tick);
});

test("a gamepad enters the map, paints, erases and leaves", async ({ arcade, page }) => {
  await startOpenField(arcade);
  const pad = await Gamepad.plugIn(arcade);
  await pad.press("a");
  await expect(page.getByText("A paints")).toBeVisible();
  await pad.hold("a");
  await pad.press("right");
  await pad.press("right");
  await pad.hold("a", false);
  await pad.press("left");
  await pad.press("x");
  await pad.press("b");
  await pad.press("up");
  await expect(page.locator("header button:focus")).toBeVisible();
  expect((await savedDraft(arcade))?.walls[6]).toBe("......f.f....");
});

test("a direction that is held on a gamepad repeats", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  const speed = page.getByRole("slider", { name: "Game speed" });
  await speed.focus();
  await (await Gamepad.plugIn(arcade)).hold("left");
  await expect(speed).toHaveValue("50");
});

test("a HUD of four, and the notice that they do not fit, pass axe-core", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/tanks/play?players=4&level=1");
  await arcade.dialog("Screen too small").waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 600, height: 860 });
  await arcade.resume();
  expect(await whileStill(page, () => axeFaults(page))).toEqual([]);
});

test("every game's HUD and controls pass axe-core", async ({ arcade, page }) => {
  for (const [game, round] of Object.entries(ROUNDS)) {
    await arcade.open(round);
    await eventually(async () => (await arcade.inspect())?.game).toBe(game);
    await arcade.control("pause").waitFor();
    expect(await whileStill(page, () => axeFaults(page)), game).toEqual([]);
  }
});
