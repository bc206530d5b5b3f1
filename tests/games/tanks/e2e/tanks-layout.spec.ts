/** Tank Battle's own parts on the lowest screen. */

import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { boxesOf, resize } from "../../../e2e/rig/measure.ts";
import { cards, startOpenField } from "./maps-rig.ts";

const SIDEWAYS = { width: 568, height: 320 };

test("the status bar gives the level's number and its name one line each", async ({ arcade }) => {
  await arcade.play("#/tanks/play?level=10&difficulty=easy");
  await resize(arcade, SIDEWAYS);
  const [number] = await boxesOf(arcade, ".status-bar small");
  const [count] = await boxesOf(arcade, ".enemies-left");
  expect(number?.height).toBeLessThan(20);
  expect(number?.right).toBeLessThanOrEqual(count?.left ?? 0);
  const name = arcade.page.locator(".status-bar .level span");
  expect(await name.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
});

test("a map's settings and actions need no scrolling, and no name is cut", async ({ arcade }) => {
  const { page } = arcade;
  const overflowing = () =>
    page
      .locator("dialog[open], .stepper strong")
      .evaluateAll((parts) =>
        parts
          .filter((part) =>
            part.matches("dialog")
              ? part.scrollHeight > part.clientHeight
              : part.scrollWidth > part.clientWidth,
          )
          .map((part) => part.textContent),
      );
  await startOpenField(arcade);
  await resize(arcade, SIDEWAYS);
  await arcade.button(/^Map settings/).click();
  for (const tab of ["Size", "Enemies"]) {
    await arcade.button(tab).click();
    await expect(arcade.button(tab)).toHaveAttribute("aria-pressed", "true");
    expect(await overflowing(), tab).toEqual([]);
  }
  await arcade.button("Close").click();
  await arcade.button("Back").click();
  await cards(arcade).first().click();
  await arcade.button("Duplicate").waitFor();
  expect(await overflowing()).toEqual([]);
});
