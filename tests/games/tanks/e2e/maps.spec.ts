import { unzipSync } from "fflate";
import { openField } from "../../../../src/games/tanks/model/editing/open-field.ts";
import { starterDraft } from "../../../../src/games/tanks/model/map/starter.ts";
import { writeTmx } from "../../../../src/games/tanks/model/map/write-tmx.ts";
import { eventually } from "../../../e2e/rig/arcade.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { stored } from "../../../e2e/rig/storage.ts";
import { cards, downloadFrom, dropFile, importFiles, MY_MAPS, playedMap } from "./maps-rig.ts";

const MARKUP = "<img src=x> Карта 地図";
const field = openField("Field");

test.describe("with no server", () => {
  test.use({ serviceWorkers: "allow" });

  test("good files arrive and play offline, and each bad one says all that is wrong", async ({
    arcade,
    page,
    site,
  }) => {
    await arcade.open();
    await page.getByText("Ready offline").waitFor();
    await site.stop();
    await arcade.open(MY_MAPS);
    await page.reload();
    await importFiles(arcade, {
      "good.tmx": writeTmx(starterDraft(MARKUP)),
      "bad.tmx": writeTmx({
        ...field,
        enemySpawns: [],
        playerSpawns: [
          [0, 0],
          [1, 0],
          [2, 0],
        ],
      }),
      "empty.tmx": "",
    });
    await expect(page.getByRole("alert")).toHaveText([
      /bad\.tmx.*3 spawns; it needs exactly 2.*spawn_bots has no spawns/,
      /empty\.tmx.*the file is empty/,
    ]);
    await arcade.button("Mend it in the editor").tap();
    await expect(arcade.button(/There are 3 player spawns/)).toBeVisible();
    await expect(page.locator(".map-field .fault")).toHaveCount(3);
    await expect(arcade.button("Play this map")).toBeDisabled();

    await arcade.button("Back").tap();
    await expect(cards(arcade)).toHaveText(["Field", MARKUP]);
    await cards(arcade).last().tap();
    await arcade.button("2 players").tap();
    await arcade.button("Play").tap();
    expect(await playedMap(arcade)).toMatchObject({ name: MARKUP, walls: starterDraft("").walls });
    expect((await arcade.round()).actions).toHaveLength(2);
  });
});

test("a file opened with the app plays for no record, and can be replaced by a drop on the round", async ({
  arcade,
  page,
}) => {
  // Player 1 faces the eagle, and ends the round with one shot.
  const short = writeTmx({ ...field, eagles: [[4, 10]] });
  await page.addInitScript((text) => {
    const files = [{ getFile: async () => new File([text], "field.tmx") }];
    const value = { setConsumer: (consume: (launch: unknown) => void) => consume({ files }) };
    Object.defineProperty(window, "launchQueue", { value });
  }, short);
  await arcade.open(MY_MAPS);
  await arcade.button("Play").tap();
  expect((await playedMap(arcade)).biome).toBe("meadow");
  await expect(page.locator(".status-bar")).toContainText("Own map");
  await page.keyboard.down("Space");
  await arcade.expectStatus("lost");
  await eventually(() => stored(arcade)).toMatchObject({
    rounds: [{ shelf: "played" }],
    progress: [],
  });
  await page.keyboard.up("Space");
  await arcade.button("My maps").tap();
  await expect(cards(arcade)).toHaveText(["Field"]);

  await cards(arcade).tap();
  await arcade.button("Play").tap();
  await arcade.expectStatus("playing");
  await dropFile(arcade, "field.tmx", writeTmx({ ...field, biome: "snow" }));
  await page.getByText("“Field” stays too").waitFor();
  await expect(cards(arcade)).toHaveText(["Field (2)", "Field"]);
  await arcade.button("Replace the earlier one").tap();
  await expect(cards(arcade)).toHaveText(["Field"]);
  await arcade.button("Keep both").tap();
  await expect(cards(arcade)).toHaveText(["Field", "Field (2)"]);
  await arcade.button("Replace the earlier one").tap();
  await page.getByText("Has replaced “Field”").waitFor();
  await arcade.button("Play").tap();
  expect((await playedMap(arcade)).biome).toBe("snow");
});

test("the starter archive imports, and its map is renamed, duplicated, exported and deleted", async ({
  arcade,
  page,
}) => {
  await arcade.open(MY_MAPS);
  const starter = await downloadFrom(arcade, "Starter map and tileset");
  await importFiles(arcade, { [starter.name]: starter.content });
  await page.getByText("Added").waitFor();
  await arcade.button("Close").tap();

  await cards(arcade).tap();
  await arcade.button("Rename").tap();
  await page.getByRole("textbox", { name: "Name" }).fill("Río / 2");
  await page.keyboard.press("Enter");
  await arcade.dialog("Río / 2").waitFor();
  const { name, content } = await downloadFrom(arcade, "For Tiled");
  expect([name, ...Object.keys(unzipSync(content))]).toEqual([
    "río-2.zip",
    "río-2.tmx",
    "tanks.tsx",
    "tanks.png",
  ]);
  await arcade.button("Duplicate").tap();
  await expect(cards(arcade)).toHaveText(["Río / 2 (copy)", "Río / 2"]);

  await cards(arcade).last().tap();
  await arcade.button("Delete").tap();
  await arcade.dialog("Delete this map?").getByRole("button", { name: "Delete" }).tap();
  await expect(cards(arcade)).toHaveText(["Río / 2 (copy)"]);
});

test("a link shows its map, plays it, and keeps it only when asked", async ({
  arcade,
  page,
  newDevice,
}) => {
  const draft = starterDraft(MARKUP);
  await arcade.open(MY_MAPS);
  await importFiles(arcade, { "gift.tmx": writeTmx(draft) });
  await page.getByText("Added").waitFor();
  await arcade.button("Close").tap();
  await cards(arcade).tap();
  await arcade.button("Share").tap();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.close();

  const friend = await newDevice();
  await friend.page.goto(link);
  await expect(friend.page.getByRole("heading", { name: MARKUP })).toBeVisible();
  await friend.button("Play").tap();
  expect((await playedMap(friend)).walls).toEqual(draft.walls);

  await friend.open(MY_MAPS);
  await friend.page.getByText("Draw a battlefield of your own").waitFor();
  await friend.button("Paste a link").tap();
  const pasted = friend.page.getByRole("textbox", { name: "Link" });
  await pasted.fill(link.slice(0, -40));
  await friend.button("Open").tap();
  await expect(friend.page.getByRole("alert")).toContainText("cut short");
  await pasted.fill(`Try this:\n${link.slice(0, 90)}\n${link.slice(90)} Fun, no?`);
  await friend.button("Open").tap();
  await friend.button("Keep it").tap();
  await friend.button("It is in My maps").tap();
  await eventually(() => cards(friend).allTextContents()).toEqual([MARKUP]);
});
