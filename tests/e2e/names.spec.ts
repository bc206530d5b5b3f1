import { DEFAULT_SETTINGS } from "../../src/shared/formats/settings.ts";
import { allowsPair } from "../games/profiles.ts";
import { cards, downloadFrom, startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import { loadBackup } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { ROUNDS } from "./rig/games.ts";
import { backupOf } from "./rig/recordings.ts";

const NICKNAMES = ["<img src=x>&lt;", "Жанна 李 نور"];
/** As long as a bot's name can be. */
const TITLE = `../<img src=x>"نور" 李 $& {0} 😀`.padEnd(40, "ж");

test.use({ viewport: { width: 640, height: 480 } });

test("names that hold markup or any script's letters are shown as typed, everywhere", async ({
  arcade,
  page,
}) => {
  async function expectShown(...names: string[]): Promise<void> {
    for (const name of names) await page.getByText(name).first().waitFor({ state: "attached" });
    await expect(page.locator("img[src=x]")).toHaveCount(0);
  }
  const players = DEFAULT_SETTINGS.players.map((player, seat) => {
    return { ...player, nickname: NICKNAMES[seat] ?? "" };
  });
  const userFiles = ["one", "two"].map((id) => {
    return { id, kind: "bot", name: TITLE, text: "this.up();", savedAt: 1 };
  });
  await loadBackup(arcade, backupOf({ settings: { ...DEFAULT_SETTINGS, players }, userFiles }));

  for (const [game, address] of Object.entries(ROUNDS)) {
    if (!allowsPair(game)) continue;
    await arcade.enter(game, `${address.replace("sentry", "one,two")}&players=2`);
    await expectShown(...NICKNAMES, ...(game === "arena" ? [TITLE] : []));
  }
  await arcade.open("#/");
  await expectShown(...NICKNAMES);
  for (const address of ["play?bots=one,two", "league", "edit?bot=one", "bots"]) {
    await arcade.open(`#/arena/${address}`);
    await expectShown(TITLE);
  }

  await startOpenField(arcade);
  await arcade.button(/^Map settings/).click();
  await page.getByRole("textbox", { name: "Name" }).fill(TITLE);
  await arcade.button("Close").click();
  await arcade.button("Play this map").click();
  await expectShown(TITLE);
  await arcade.open("#/tanks/maps");
  await expect(cards(arcade)).toHaveText([TITLE]);
  await cards(arcade).click();
  await arcade.button("Share").click();
  const { name } = await downloadFrom(arcade, "Save as a file");
  expect(name).toMatch(/^img-src-x-نور-李-0-ж+\.tmx$/);
});
