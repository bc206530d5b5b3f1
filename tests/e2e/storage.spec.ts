import { codeOf, newBot } from "../games/arena/e2e/rig.ts";
import { cards, MY_MAPS, startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import { eventually } from "./rig/arcade.ts";
import { loadBackup, saveFile } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { ROUNDS } from "./rig/games.ts";
import { backupOf } from "./rig/recordings.ts";
import { evict, fillDisk, plant, stored, suspendedTicks } from "./rig/storage.ts";

const won = (game: string) => ({
  progress: [{ game, difficulty: "normal", level: 1, won: true, score: 9, medals: [] }],
});

test("two tabs keep each other's progress, code and ways of playing one round", async ({
  arcade,
  page,
  newTab,
}) => {
  const other = await newTab();
  await other.open("#/settings");
  await loadBackup(arcade, backupOf(won("woods")));
  await loadBackup(other, backupOf(won("towers")));
  expect((await stored(arcade)).progress).toHaveLength(2);

  await test.step("an editor takes in the other tab's edit before the next keystroke", async () => {
    await newBot(arcade, "this.up();");
    await other.open(arcade.address);
    await codeOf(other).press("End");
    await codeOf(other).pressSequentially("//");
    await eventually(async () => (await stored(other)).userFiles[0].text).toBe("this.up();//");
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(codeOf(arcade)).toHaveText("this.up();//");
  });

  async function playOn(tab, key: string): Promise<number> {
    await tab.resume();
    await tab.page.keyboard.down(key);
    await tab.runFor(5);
    await tab.page.keyboard.up(key);
    return (await tab.pause()).tick;
  }
  await arcade.enter("tanks", ROUNDS.tanks);
  await arcade.runUntil(2);
  const { tick } = await arcade.pause();
  await eventually(() => suspendedTicks(arcade)).toEqual([tick]);
  await other.open("#/tanks");
  await other.page.evaluate(() => dispatchEvent(new Event("focus")));
  await other.button(/^Continue · /).tap();
  await other.dialog("Paused").waitFor();

  const first = await playOn(arcade, "KeyA");
  await eventually(() => suspendedTicks(arcade)).toEqual([first]);
  const second = await playOn(other, "KeyD");
  await eventually(() => suspendedTicks(other)).toEqual([second, first]);
});

test("maps and bots outlast a full disk, damage is kept for export, and eviction stops nothing", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { hasAsked: true }));
  });
  await startOpenField(arcade);
  await eventually(() => page.evaluate("window.hasAsked"), "asks to keep it").toBe(true);

  await test.step("the disk is full", async () => {
    await fillDisk(arcade);
    await newBot(arcade, "this.up();");
    await page.getByText("not letting the arcade save").waitFor();
    await plant(arcade, { "work/torn": { text: "half a bo" }, "round/torn": "half a rou" });
    await page.evaluate(() => localStorage.setItem("pocket-arcade.draft.torn", '{"half a dra'));
    await page.reload();
    await expect(codeOf(arcade)).toHaveText("this.up();");
  });

  await test.step("records are damaged", async () => {
    await page.getByText("could not be read").waitFor();
    await arcade.button("Close").tap();
    await arcade.open(MY_MAPS);
    await expect(cards(arcade)).toHaveCount(1);
    await arcade.open("#/settings");
    const backup = await saveFile(arcade, "Save a backup");
    expect(backup.match(/half a \w+/g).sort()).toEqual(["half a bo", "half a dra", "half a rou"]);
  });

  await test.step("everything is evicted in the middle of a round", async () => {
    await arcade.enter("woods", ROUNDS.woods);
    await evict(arcade);
    await arcade.runFor(2);
    const { tick } = await arcade.pause();
    await eventually(() => suspendedTicks(arcade)).toEqual([tick]);
  });
});
