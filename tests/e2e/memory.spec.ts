import { readdirSync, statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { GAME_IDS } from "../../src/games/registry.ts";
import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { ROUNDS } from "./rig/games.ts";
import { startTally } from "./rig/tally.ts";

/** Bytes. The engine compiles more of the code as it runs. */
const HEAP_SLACK = { page: 2_000_000, worker: 1_000_000 };

test.use({ viewport: { width: 240, height: 400 } });

/** A decoded sound is known by the size of the file that it came from. */
function filesOf(...banks: string[]): number[] {
  return banks.flatMap((bank) => {
    const folder = new URL(`../../generated/audio/${bank}/`, import.meta.url);
    return readdirSync(folder).map((file) => statSync(new URL(file, folder)).size);
  });
}

/**
 * A transaction waits for any save in flight. Clearing the site's data would abort that save, and
 * the app's notice about it would be counted among the page's nodes.
 */
function emptyLibrary(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const opening = indexedDB.open("pocket-arcade");
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const transaction = opening.result.transaction("documents", "readwrite");
    transaction.objectStore("documents").clear();
    await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
    opening.result.close();
  });
}

test("fifty switches between games leave nothing behind @long", async ({ arcade, page }) => {
  test.slow();
  const tally = await startTally(page);
  const strangers = (files: number[], ...banks: string[]) =>
    files.filter((size) => !filesOf(...banks).includes(size));

  async function switchGames(laps: number): Promise<void> {
    for (let lap = 0; lap < laps; lap++) {
      for (const [game, address] of Object.entries(ROUNDS)) {
        await arcade.enter(game, address);
        await arcade.runUntil(1);
      }
    }
    await eventually(
      async () => strangers((await tally.count()).soundFiles, GAME_IDS.at(-1), "arcade"),
      "other games' sounds",
    ).toEqual([]);
    await arcade.open("#/settings");
    await arcade.heading("Settings").waitFor();
    // The library is meant to keep the rounds that are left.
    await emptyLibrary(page);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    // Music takes a moment to fade, and its nodes go at the collection after that.
    await eventually(tally.count).toMatchObject({
      soundFiles: [],
      shownCanvases: 0,
      canvases: 1,
      workers: 1,
    });
  }

  // From any other screen, caching and its listeners would start seconds later, after the first count.
  await arcade.open();
  await arcade.button("Settings").waitFor();
  await switchGames(1);
  const { audioNodes, ...before } = await tally.count();
  const heaps = await tally.heaps();
  await switchGames(9);
  await eventually(tally.count).toMatchObject(before);
  await eventually(async () => (await tally.count()).audioNodes).toBeLessThanOrEqual(audioNodes);
  for (const [thread, bytes] of Object.entries(await tally.heaps())) {
    expect(bytes - heaps[thread], `${thread}'s heap`).toBeLessThan(HEAP_SLACK[thread]);
  }
});
