import { codeOf, newBot } from "../games/arena/e2e/rig.ts";
import { cards, MY_MAPS, startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import { type Arcade, eventually } from "./rig/arcade.ts";
import { loadBackup } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { MATCH, ROUNDS } from "./rig/games.ts";
import { buildNextVersion } from "./rig/next-build.ts";
import { backupOf } from "./rig/recordings.ts";
import { listenTo } from "./rig/speaker.ts";

test.use({ serviceWorkers: "allow" });

const WON = { game: "tanks", difficulty: "normal", level: 1, won: true, score: 9, medals: [] };

/** Each build has its files in a folder of its own. */
function folderOf({ page }: Arcade): Promise<string> {
  return page.evaluate(() => document.querySelector("script").src.split("/").at(-2));
}

function cachedFolders({ page }: Arcade): Promise<string[]> {
  return page.evaluate(async () => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    const scripts = files.filter(({ url }) => url.endsWith(".js"));
    return [...new Set(scripts.map(({ url }) => url.split("/").at(-2)))].sort();
  });
}

test("from a first caching that is cut off to a new version, two tabs lose nothing @long", async ({
  arcade,
  page,
  newTab,
  site,
}, testInfo) => {
  test.slow();
  const nextBuild = testInfo.outputPath("site");
  await buildNextVersion(nextBuild);
  const hear = await listenTo(page);
  let loads = 0;
  page.on("load", () => loads++);

  await test.step("caching that was cut off claims nothing, and resumes", async () => {
    site.unreachable = /\.json$/;
    await arcade.open();
    await eventually(() => site.dropped).toBeGreaterThan(0);
    const isCaching = async () => !!(await navigator.serviceWorker.getRegistration())?.installing;
    await eventually(() => page.evaluate(isCaching)).toBe(false);
    await expect(page.getByText("Ready offline")).toBeHidden();
    site.unreachable = null;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.getByText("Ready offline").waitFor();
    await expect(arcade.button("Update")).toBeHidden();
  });

  const other = await newTab();
  await loadBackup(other, backupOf({ progress: [WON] }));
  await other.page.getByLabel("Player 1: nickname").fill("Ada");
  await startOpenField(other);
  await newBot(other, "this.up();");
  await arcade.enter("towers", ROUNDS.towers);

  await test.step("the new version is found on resume, and offered only outside a round", async () => {
    site.deploy(nextBuild);
    await arcade.setHidden(true);
    await arcade.setHidden(false);
    await other.button("Update").waitFor();
    await arcade.resume();
    await expect(arcade.button("Update")).toBeHidden();
  });

  await test.step("one tab takes it, with code just typed", async () => {
    await codeOf(other).pressSequentially("//");
    await Promise.all([other.page.waitForEvent("load"), other.button("Update").tap()]);
    expect(await folderOf(other)).toBe("next");
    await expect(codeOf(other)).toHaveText("this.up();//");
  });

  await arcade.runFor(5);
  const left = await arcade.pause();

  await test.step("the old page plays on, and still gets code, workers, maps and sounds", async () => {
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await arcade.enter("arena", MATCH);
    await arcade.runUntil(1);
    await arcade.enter("tanks", ROUNDS.tanks);
    await eventually(async () => (await hear()).looping).toContain("battle");
    expect([loads, await folderOf(arcade)]).toEqual([1, "assets"]);
  });

  await test.step("it takes the update in one reload, and everything is there", async () => {
    await arcade.open("#/towers");
    await Promise.all([page.waitForEvent("load"), arcade.button("Update").tap()]);
    await arcade.button(/^Continue · /).tap();
    await eventually(() => arcade.inspect()).toEqual(left);
    await arcade.open("#/settings");
    await expect(page.getByLabel("Player 1: nickname")).toHaveValue("Ada");
    await arcade.open(MY_MAPS);
    await expect(cards(arcade)).toHaveCount(1);
    await arcade.open("#/");
    await expect(arcade.button(/^Tank Battle/)).toContainText("1/20");
    expect([loads, await folderOf(arcade)]).toEqual([2, "next"]);
  });

  await test.step("the old files go at the next launch", async () => {
    expect(await cachedFolders(arcade)).toEqual(["assets", "next"]);
    for (const tab of [arcade, other]) await tab.page.close();
    const later = await newTab();
    await later.open();
    await eventually(() => cachedFolders(later)).toEqual(["next"]);
  });
});
