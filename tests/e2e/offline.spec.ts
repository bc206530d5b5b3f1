import { stateOf } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { listenTo } from "./rig/speaker.ts";

test.use({ serviceWorkers: "allow" });

test("after one visit it installs, and plays an unseen level with sound and no server", async ({
  playwright,
  launchOptions,
  newTab,
  site,
}, testInfo) => {
  // Chromium judges installability only in a profile that is kept on disk.
  const folder = testInfo.outputPath("profile");
  const profile = await playwright.chromium.launchPersistentContext(folder, launchOptions);
  try {
    const visit = await newTab(profile);
    await visit.open();
    await visit.page.getByText("Ready offline").waitFor();
    await site.stop();
    const devTools = await profile.newCDPSession(visit.page);
    await devTools.send("Network.clearBrowserCache");
    await visit.page.close();

    const arcade = await newTab(profile);
    const { page } = arcade;
    const hear = await listenTo(page);
    const failed: string[] = [];
    page.on("requestfailed", (request) => failed.push(request.url()));
    await arcade.open("?from=a-messenger");
    await page.getByText("Ready offline").waitFor();
    const judge = await profile.newCDPSession(page);
    expect(await judge.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

    await arcade.button(/^Tank Battle/).tap();
    await eventually(hear).toMatchObject({ looping: ["menu"], isAudible: true });
    await arcade.button("Easy").tap();
    await arcade.button("Levels").tap();
    await arcade.button(/^Level 17\b/).tap();
    await arcade.expectStatus("playing");
    expect((await stateOf(arcade)).setup.level).toBe(17);

    for (const key of ["KeyW", "Space"]) await page.keyboard.down(key);
    await eventually(hear).toMatchObject({
      started: expect.arrayContaining(["battle", "engine-drive", "fire"]),
      looping: expect.arrayContaining(["battle"]),
      isAudible: true,
    });
    await arcade.pause();
    await eventually(hear).toMatchObject({ looping: ["battle"] });
    await arcade.button("Mute").tap();
    await eventually(hear).toMatchObject({ isRunning: true, isAudible: false });
    // The browser asks for the install dialog's screenshots, which are left out of the cache.
    expect(failed.filter((url) => !url.startsWith(`${site.url}screenshots/`))).toEqual([]);
  } finally {
    await profile.close();
  }
});
