import { stateOf } from "../games/tanks/e2e/rig.ts";
import { expect, test } from "./rig/fixtures.ts";

const MARKUP = "<img src=x>&lt;";
const SCRIPTS = "Жанна 李 نور";

test("settings survive a reload and reach the round, with nicknames shown as typed", async ({
  arcade,
  page,
}) => {
  const pressed = ["D-pad", "Left-handed", "Face to face", "Lethal"];
  await arcade.open("#/tanks/settings");
  await page.getByLabel("Player 1: nickname").fill(MARKUP);
  await page.getByLabel("Player 2: nickname").fill(SCRIPTS);
  await page.getByRole("slider", { name: "Music" }).fill("35");
  await page.getByRole("slider", { name: "Opacity" }).fill("50");
  for (const name of pressed) await arcade.button(name).tap();
  await arcade.button("Auto-fire").nth(1).tap();
  await arcade.button("Player 1: Up: W").tap();
  await page.keyboard.press("KeyO");

  await page.reload();
  await expect(page.getByLabel("Player 1: nickname")).toHaveValue(MARKUP);
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("35");
  for (const name of pressed) {
    await expect(arcade.button(name)).toHaveAttribute("aria-pressed", "true");
  }

  await arcade.play("#/tanks/play?level=1&players=2&seed=7");
  await page.keyboard.down("KeyO");
  await arcade.expectActions(["up"], ["auto-fire"]);
  expect((await stateOf(arcade)).setup.friendlyFire).toBe("lethal");
  await expect(arcade.control("p1-stick").locator("..")).toHaveCSS("opacity", "0.5");
  for (const name of [MARKUP, SCRIPTS]) {
    await expect(page.getByText(name, { exact: true })).toBeVisible();
  }

  await arcade.open("#/");
  await expect(arcade.button(/^Continue · /)).toContainText(MARKUP);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("two tabs keep each other's settings", async ({ arcade, page, newTab }) => {
  const other = await newTab();
  await arcade.open("#/settings");
  await other.open("#/");
  await page.getByLabel("Player 1: nickname").fill("Ada");
  await other.button("Mute").tap();
  await other.button("Settings").tap();
  await expect(other.page.getByLabel("Player 1: nickname")).toHaveValue("Ada");
  await arcade.button("Back").tap();
  await expect(arcade.button("Mute")).toHaveAttribute("aria-pressed", "true");
});

test("“Press a key” lets go when the player turns to a nickname", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await arcade.button("Player 1: Up: W").tap();
  await page.getByLabel("Player 1: nickname").tap();
  await page.keyboard.type("Ivy");
  await expect(page.getByLabel("Player 1: nickname")).toHaveValue("Ivy");
  await expect(arcade.button("Player 1: Up: W")).toBeVisible();
});

test("a key that would misbehave is refused by name, and the next is taken", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/settings");
  await arcade.button("Pause: P").tap();
  for (const key of ["Control", "Alt", "Enter", "Space"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("alert")).toContainText(key);
  }
  await page.keyboard.press("KeyN");
  await expect(arcade.button("Pause: N")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const [device, count] of [
  ["iPhone", 1],
  ["Android", 0],
] as const) {
  test.describe(`on an ${device}`, () => {
    test.use({ userAgent: `Mozilla/5.0 (${device})` });

    test("the silent switch is mentioned only if it mutes the games", async ({ arcade, page }) => {
      await arcade.open("#/settings");
      await page.getByRole("slider", { name: "Music" }).waitFor();
      await expect(page.getByText("silent switch")).toHaveCount(count);
    });
  });
}
