/** Safari's ways, played to the page: its storage, clipboard, share sheet and audio. */

import { type Arcade, eventually } from "./rig/arcade.ts";
import { chooseFile, loadBackup, saveFile } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { beIphone } from "./rig/iphone.ts";
import { backupOf } from "./rig/recordings.ts";
import { listenTo } from "./rig/speaker.ts";

const WON = { game: "tanks", difficulty: "normal", level: 1, won: true, score: 9, medals: [] };
const WARNING = "Safari may erase your saves after 7 days";

async function winALevel(arcade: Arcade): Promise<void> {
  await loadBackup(arcade, backupOf({ progress: [WON] }));
  await arcade.page.getByLabel("Player 1: nickname").fill("Ada");
  await arcade.open("#/");
  await expect(arcade.button(/^Tank Battle/)).toContainText("1/20");
}

test("saves go from the Safari tab to the installed app in two taps", async ({
  arcade,
  page,
  newDevice,
}) => {
  await beIphone(page);
  await test.step("with nothing to lose there is no warning, and nothing to copy", async () => {
    await arcade.open();
    await arcade.button("Install").tap();
    await expect(arcade.dialog("Add to Home Screen")).toContainText("Open the app while online");
    await expect(arcade.button("Copy my saves")).toBeHidden();
    await expect(page.getByText(WARNING)).toBeHidden();
    // A key press also ends the double-tap guard, which could drop the next screen's first click.
    await page.keyboard.press("Escape");
    await expect(arcade.dialog("Add to Home Screen")).toBeHidden();
  });

  await winALevel(arcade);
  await expect(page.getByText(WARNING)).toBeInViewport();
  await arcade.button("Move my saves").tap();
  await page.getByText("Your saves are copied.").waitFor();
  const clipped = await page.evaluate<string>("clipped");

  const app = await newDevice();
  await beIphone(app.page, { isInstalled: true });
  await app.open();
  const paste = async (text: string) => {
    await app.page.evaluate((clipped) => Object.assign(window, { clipped }) && null, text);
    await app.button("Paste my saves").click();
  };

  await test.step("other text, or half of the saves, changes nothing", async () => {
    await paste("milk, eggs");
    await app.page.getByText("No saves were pasted.").waitFor();
    await app.button("Close").click();
    await paste(clipped.slice(0, clipped.length / 2));
    await app.page.getByText("This cannot be opened").waitFor();
    await app.button("Close").click();
    await expect(app.button(/^Tank Battle/)).toContainText("0/20");
  });

  await paste(clipped);
  await app.page.getByText("Your saves from Safari are here.").waitFor();
  await app.page.reload();
  await expect(app.button(/^Tank Battle/)).toContainText("1/20");
  await app.button("Saves from Safari").waitFor();
  await expect(app.button("Paste my saves")).toBeHidden();
  await app.open("#/settings");
  await expect(app.page.getByLabel("Player 1: nickname")).toHaveValue("Ada");
});

test("saves that the clipboard will not take go as a file", async ({ arcade, page, newDevice }) => {
  await beIphone(page);
  await winALevel(arcade);
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await arcade.button("Install").tap();
  await arcade.button("Copy my saves").tap();
  const backup = await saveFile(arcade, "Save a backup");

  const app = await newDevice();
  await beIphone(app.page, { isInstalled: true });
  await app.open();
  await app.button("Saves from Safari").click();
  await chooseFile(app, "Load a backup", backup);
  await app.page.getByText("Your saves from Safari are here.").waitFor();
  await expect(app.button(/^Tank Battle/)).toContainText("1/20");
});

test("the warning heeds the browser's answer and the player's", async ({ arcade, newTab }) => {
  await beIphone(arcade.page);
  await winALevel(arcade);
  await arcade.page.getByText(WARNING).waitFor();

  // The guide shares its code with the warning, so by the time it shows the warning would have.
  const expectNoWarning = async (tab: Arcade) => {
    await tab.button("Install").tap();
    await tab.button("Copy my saves").waitFor();
    await expect(tab.page.getByText(WARNING)).toBeHidden();
  };
  const kept = await newTab();
  await beIphone(kept.page, { keepsStorage: true });
  await kept.open();
  await expectNoWarning(kept);

  await arcade.button("Not now").tap();
  await arcade.page.reload();
  await expectNoWarning(arcade);
});

test("the installed app shares a file, and asks for a new tap if the first has lapsed", async ({
  arcade,
  page,
}) => {
  await beIphone(page, { isInstalled: true });
  await arcade.open("#/settings");
  await arcade.button("Save a backup").tap();
  await arcade.dialog("Your file is ready").getByRole("button", { name: "Save as a file" }).tap();
  await eventually(() => page.evaluate("shared")).toEqual([expect.stringContaining("backup")]);
  await expect(arcade.dialog("Your file is ready")).toBeHidden();
});

test("sound whose clock has frozen after an app switch starts afresh", async ({ arcade, page }) => {
  const hear = await listenTo(page);
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      start.apply(this, times);
      if (this.loop) window.musicContext = this.context;
    };
  });
  await arcade.open();
  await arcade.button(/^Tank Battle/).tap();
  await eventually(hear).toMatchObject({ looping: ["menu"], isRunning: true });

  await arcade.setHidden(true);
  await page.evaluate(() => {
    window.frozen = window.musicContext;
    Object.defineProperty(window.frozen, "currentTime", { value: window.frozen.currentTime });
  });
  await arcade.setHidden(false);
  await eventually(() => page.evaluate("frozen.state")).toBe("closed");
  await arcade.button("Easy").tap();
  await eventually(() => page.evaluate("musicContext.state")).toBe("running");
  expect((await hear()).looping).toEqual(["menu"]);
});
