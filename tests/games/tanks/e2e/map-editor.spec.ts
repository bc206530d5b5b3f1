import { defaultMix } from "../../../../src/games/tanks/model/map/draft.ts";
import { eventually } from "../../../e2e/rig/arcade.ts";
import { DESKTOP, expect, test } from "../../../e2e/rig/fixtures.ts";
import { beside } from "../../../e2e/rig/thumbs.ts";
import { mapBox, pictureOf, playedMap, pointAt, savedDraft, startOpenField } from "./maps-rig.ts";

test("a finger draws, a pinch draws nothing, and a test round leaves the editor as it was", async ({
  arcade,
  thumbs,
}) => {
  await startOpenField(arcade);
  await arcade.button("Mirror: off").tap();
  const pen = await thumbs.press(await pointAt(arcade, [1, 3]));
  await pen.moveTo(await pointAt(arcade, [3, 3]));
  await pen.lift();

  const whole = await mapBox(arcade);
  const middle = await pointAt(arcade, [6, 6]);
  await thumbs.press(middle);
  await (await thumbs.press(beside(middle, "right"))).push("right");
  await thumbs.liftAll();
  await eventually(async () => (await mapBox(arcade)).width).toBeCloseTo(whole.width * 2, 0);
  const zoomed = await mapBox(arcade);

  await arcade.button("Play this map").tap();
  const { walls } = await playedMap(arcade);
  expect([walls[3], walls[6]]).toEqual([".fff.....fff.", "............."]);
  await arcade.pause();
  await arcade.button("Edit map").tap();
  await arcade.button("Undo").tap();
  expect(await mapBox(arcade)).toEqual(zoomed);
  await expect(arcade.button("Undo")).toBeDisabled();
  await expect(arcade.button("Redo")).toBeEnabled();
});

test("a problem shows as it is drawn, and the stroke outlives a tab that is killed at once", async ({
  arcade,
  page,
  thumbs,
  newTab,
}) => {
  await startOpenField(arcade);
  await arcade.button("Steel").tap();
  const pen = await thumbs.press(await pointAt(arcade, [0, 5]));
  await pen.moveTo(await pointAt(arcade, [12, 5]));
  await page.getByText("cuts an enemy off from the eagle").waitFor();
  await expect(page.locator(".map-field .doubt")).toHaveCount(3);
  await pen.lift();
  const { address } = arcade;
  const picture = await pictureOf(arcade);
  await arcade.kill();

  const again = await newTab();
  await again.open(address);
  // Drawn whole, it looks just as it did when drawn patch by patch.
  expect((await pictureOf(again)) === picture).toBe(true);
  await again.button("Play this map").tap();
  expect((await playedMap(again)).walls[5]).toBe("@".repeat(13));
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("the mouse and the keys paint, erase, undo and set the map up", async ({ arcade, page }) => {
    await startOpenField(arcade);
    await page.keyboard.down("Space");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.up("Space");
    const gap = await pointAt(arcade, [7, 6]);
    await page.mouse.click(gap.x, gap.y, { button: "right" });
    await page.keyboard.press("]");
    await page.mouse.click(gap.x, gap.y);
    await page.keyboard.press("f");
    await page.mouse.click(gap.x, gap.y - 50);
    await page.keyboard.press("Control+z");

    await arcade.button(/^Map settings/).click();
    await page.getByRole("textbox", { name: "Name" }).fill("Long march");
    await arcade.button("Snow").click();
    await arcade.button("Size").click();
    await arcade.button("Top left").click();
    await page.getByRole("textbox", { name: "Width" }).fill("5");
    await page.getByRole("textbox", { name: "Width" }).fill("999");
    await arcade.button("Enemies").click();
    await arcade.button("Bulwark: more").click();
    await arcade.button("Close").click();

    const draft = await savedDraft(arcade);
    const mix = defaultMix(128, 13);
    mix.armoured++;
    expect(draft).toMatchObject({ name: "Long march", biome: "snow", mix });
    expect(draft?.walls.slice(5, 7)).toEqual([".".repeat(128), "......f1f".padEnd(128, ".")]);
  });
});
