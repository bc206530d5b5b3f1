/** No map is overwritten or copied unasked, and what is wrong with one shows wherever it does. */

import type { Page } from "@playwright/test";
import { openField } from "../../../../src/games/tanks/model/editing/open-field.ts";
import { writeTmx } from "../../../../src/games/tanks/model/map/write-tmx.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import {
  cards,
  importFiles,
  MY_MAPS,
  pictureOf,
  playedMap,
  pointAt,
  startOpenField,
} from "./maps-rig.ts";

const field = openField("Field");
const shut = { ...field, walls: field.walls.with(5, "@".repeat(13)) };
const CUT_OFF = "cuts an enemy off from the eagle";

test("a map that cuts off its enemies says so everywhere, and comes only once", async ({
  arcade,
  page,
}) => {
  await arcade.open(MY_MAPS);
  await importFiles(arcade, { "a.tmx": writeTmx(field), "b.tmx": writeTmx(shut) });
  await expect(arcade.dialog("Import").getByText(CUT_OFF)).toHaveCount(1);
  await arcade.button("Close").tap();
  await importFiles(arcade, { "b.tmx": writeTmx(shut) });
  await page.getByText("Already in My maps").waitFor();
  await arcade.button("Close").tap();
  await expect(cards(arcade)).toHaveText(["Field", "Field (2)"]);

  await arcade.button(/Spawn cut off/).tap();
  await expect(arcade.dialog("Field (2)")).toContainText(CUT_OFF);
  await arcade.button("Share").tap();
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await arcade.button("It is in My maps").waitFor();
  await expect(page.getByText(CUT_OFF)).toBeVisible();
});

test("two tabs keep each other's strokes and names", async ({ arcade, page, thumbs, newTab }) => {
  await startOpenField(arcade);
  const other = await newTab();
  await other.open(MY_MAPS);
  await cards(other).tap();
  await other.button("Rename").tap();
  await other.page.getByRole("textbox", { name: "Name" }).fill("Fort");

  // The other tab has not seen the first stroke, and renames the map during the second.
  await arcade.button("Steel").tap();
  await (await thumbs.press(await pointAt(arcade, [1, 5]))).lift();
  await expect(arcade.button("Undo")).toBeEnabled();
  const pen = await thumbs.press(await pointAt(arcade, [3, 5]));
  await other.page.keyboard.press("Enter");
  await arcade.button("Map settings: Fort").waitFor();
  await pen.lift();

  await other.button("Edit").tap();
  await other.button("Steel").tap();
  const { x, y } = await pointAt(other, [5, 5]);
  const picture = await pictureOf(arcade);
  await other.page.touchscreen.tap(x, y);
  await expect(other.button("Undo")).toBeEnabled();
  await expect.poll(() => pictureOf(arcade)).not.toBe(picture);
  await arcade.button("Undo").tap();
  await page.reload();
  await arcade.button("Play this map").tap();
  const { name, walls } = await playedMap(arcade);
  expect([name, walls[5]]).toEqual(["Fort", ".@...@......."]);
});

test("a map that another tab deletes can be kept as a copy", async ({ arcade, thumbs, newTab }) => {
  await startOpenField(arcade);
  await arcade.button("Steel").tap();
  await (await thumbs.press(await pointAt(arcade, [1, 5]))).lift();
  const other = await newTab();
  await other.open(MY_MAPS);
  await cards(other).tap();
  await other.button("Delete").tap();
  await other.dialog("Delete this map?").getByRole("button", { name: "Delete" }).tap();
  await arcade.dialog("Deleted in another tab").waitFor();
  await expect(cards(other)).toHaveCount(0);

  await arcade.button("Keep a copy").tap();
  await expect(cards(other)).toHaveCount(1);
  await arcade.button("Play this map").tap();
  expect((await playedMap(arcade)).walls[5]).toBe(".@...........");
});

/** The pixels by which the page or an open dialog is wider than its room, at each size of text. */
function overflows(page: Page): Promise<number[]> {
  return page.evaluate(() =>
    ["200%", "150%", "112%", "100%"].map((size) => {
      document.documentElement.style.fontSize = size;
      const boxes = [...document.querySelectorAll("dialog[open], .page-body")];
      return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
    }),
  );
}

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("no dialog about a map scrolls sideways", async ({ arcade, page }) => {
    const fits = async (what: string) =>
      expect.soft(await overflows(page), what).toEqual([0, 0, 0, 0]);
    const name = "W".repeat(60);
    await arcade.open(MY_MAPS);
    await importFiles(arcade, { [`${name}.tmx`]: writeTmx({ ...shut, name }), "empty.tmx": "" });
    await page.getByText("Added").waitFor();
    await fits("import");
    await arcade.button("Close").tap();
    await cards(arcade).tap();
    await arcade.button("2 players").tap();
    await fits("map");
    for (const action of ["Rename", "Delete", "Share"]) {
      await arcade.button(action).tap();
      await expect(page.locator("dialog[open]")).toHaveCount(2);
      await fits(action);
      await page.keyboard.press("Escape");
    }
    await arcade.button("Edit").tap();
    await arcade.button(/^Map settings/).tap();
    for (const tab of ["Look", "Size", "Enemies"]) {
      await arcade.button(tab).tap();
      await fits(tab);
    }
  });
});
