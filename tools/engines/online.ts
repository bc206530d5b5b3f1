/** A round of each game between Chromium and the engine that is being tried. */

import { deepStrictEqual, ok } from "node:assert";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { GAME_IDS, type GameId } from "../../src/games/registry.ts";
import { leaveFieldBlank } from "../../tests/e2e/rig/blank-field.ts";
import { allowsPair, PROFILES } from "../../tests/games/profiles.ts";
import type { Check } from "./checks.ts";
import { until } from "./engine.ts";
import type { Tab } from "./tab.ts";

async function playsWithChromium(tab: Tab, game: GameId): Promise<string> {
  const { query, keys = [], taps = [] } = PROFILES[game].shortRound;
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(`(${leaveFieldBlank})()`);
    await page.goto(`${tab.site}#/${game}/host?${query}`);
    const room = await until("a room", () => page.evaluate(() => window.arcade?.room()));
    await tab.load();
    await tab.go(`#/join/${room.code}`);
    await page.locator('[data-control="start-round"]').click();
    await tab.runUntil(1);
    for (const key of keys) await page.keyboard.down(key);
    for (const control of taps) await tab.click(`[data-control="${control}"]`);
    await tab.run(() => void dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW" })));

    await tab.waitFor("dialog.result");
    await page.locator("dialog.result").waitFor();
    await tab.takeScreenshot(`online-${game}`);
    const theirs = await tab.run(() => window.arcade.inspect());
    const ours = await page.evaluate(async () => JSON.stringify(await window.arcade.inspect()));
    deepStrictEqual(theirs, JSON.parse(ours));
    ok(!(await page.getByRole("button", { name: /bug report/ }).count()), "The states differed");
    const counts = await tab.run(() => window.arcade.room());
    return `one state after ${theirs?.tick} ticks and ${counts?.rollbacks} rollbacks`;
  } finally {
    await browser.close();
    await tab.load();
  }
}

export const ONLINE_CHECKS = GAME_IDS.filter(allowsPair).map(
  (game): Check => [`${game} online, with Chromium`, (tab) => playsWithChromium(tab, game)],
);
