import type { Locator } from "@playwright/test";
import { cellsHolding, Ground } from "../../src/games/towers/model/ground.ts";
import { wonRound } from "../games/tanks/e2e/rig.ts";
import { buy, LATE_TRIAL, placeOf, SOLO, stateOf, tapCell } from "../games/towers/e2e/rig.ts";
import { levelAddress } from "../games/woods/e2e/rig.ts";
import { type Arcade, eventually } from "./rig/arcade.ts";
import { crankTo, fitCrank } from "./rig/crank.ts";
import { openReplay } from "./rig/files.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { stored } from "./rig/storage.ts";
import { centreOf, type Point } from "./rig/thumbs.ts";

/** Seconds between the taps of a burst. */
const GAP = 0.12;

/**
 * Returns a function that taps. Its events are stamped a moment apart however long the test waits
 * between them, so a slow machine makes the same double taps as a fast one.
 */
async function burst({ page }: Arcade, by: "finger" | "mouse" = "finger", gap = GAP) {
  const devTools = await page.context().newCDPSession(page);
  let timestamp = 0;
  return async (target: Locator | Point): Promise<Point> => {
    const point = "x" in target ? target : await centreOf(target);
    timestamp = timestamp ? timestamp + gap : Date.now() / 1000;
    for (const isDown of [true, false]) {
      if (by === "finger") {
        const type = isDown ? "touchStart" : "touchEnd";
        await devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [point], timestamp });
      } else {
        const type = isDown ? "mousePressed" : "mouseReleased";
        const click = { ...point, button: "left", clickCount: 1, timestamp } as const;
        await devTools.send("Input.dispatchMouseEvent", { type, ...click });
      }
    }
    return point;
  };
}

/** Makes every save wait, as slow storage does, until the returned function is called. */
async function holdStorage({ page }: Arcade) {
  const hold = await page.evaluateHandle(async () => {
    const [stored] = await indexedDB.databases();
    const opening = indexedDB.open(stored?.name ?? "");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const names = [...opening.result.objectStoreNames];
    const store = opening.result.transaction(names, "readwrite").objectStore(names[0] ?? "");
    const hold = { isOn: true };
    const keepBusy = () => hold.isOn && store.count().addEventListener("success", keepBusy);
    keepBusy();
    return hold;
  });
  return () => hold.evaluate((hold) => void Object.assign(hold, { isOn: false }));
}

test("a double tap on New bot makes one bot, however slow the storage", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/arena/bots");
  await arcade.button(/^Ace/).waitFor();
  const release = await holdStorage(arcade);
  const tap = await burst(arcade);
  const spot = await tap(arcade.button("New bot"));
  await tap(spot);
  await release();
  await arcade.button("Test").waitFor();
  await arcade.button("Back").tap();
  await arcade.button("New bot").waitFor();
  await expect(page.getByRole("button", { name: /^More/ })).toHaveCount(1);
});

test("a double tap starts the league, which can then be stopped", async ({ arcade, page }) => {
  await arcade.open("#/arena/league");
  // The bots' engine never arrives, so the league cannot finish by itself.
  await page.context().route("**/*.wasm", () => undefined);
  const tap = await burst(arcade);
  const spot = await tap(arcade.button(/^Play the league/));
  await arcade.button("Stop").waitFor();
  await tap(spot);
  await expect(arcade.button("Stop")).toBeEnabled();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await arcade.button("Stop").tap();
  await page.context().unrouteAll();
});

test("a tap too many on a tower's card does not start the wave, and one beside it counts", async ({
  arcade,
  page,
  thumbs,
}) => {
  await arcade.play(SOLO);
  await tapCell(arcade, thumbs, 30);
  const tap = await burst(arcade);
  const spot = await tap(page.locator(".choice-card").first());
  await tap(spot);
  await arcade.control("p1-start").waitFor();
  await tap(spot);
  for (let taps = 0; taps < 2; taps++) await tap(arcade.control("p1-speed"));
  await expect(arcade.control("p1-speed")).toHaveText("×4");
  await arcade.runFor(8);
  expect(await stateOf(arcade)).toMatchObject({ wave: 0, towers: [{ cell: 30 }] });
});

test("a partner's resting finger does not let a stray tap through", async ({
  arcade,
  page,
  thumbs,
}) => {
  await arcade.play(SOLO);
  await tapCell(arcade, thumbs, 30);
  await thumbs.press({ x: 4, y: 4 });
  const tap = await burst(arcade);
  const spot = await tap(page.locator(".choice-card").first());
  await tap(spot);
  await arcade.control("p1-start").waitFor();
  await tap(spot);
  await arcade.runFor(8);
  expect(await stateOf(arcade)).toMatchObject({ wave: 0, towers: [{ cell: 30 }] });
});

test("typing on as the boss wins does not press the result's buttons", async ({ arcade, page }) => {
  await fitCrank(arcade);
  await arcade.play(levelAddress(13, { difficulty: "hard" }));
  const keys: Point[] = [];
  for (const key of await page.locator(".keypad-key").all()) keys.push(await centreOf(key));
  const tap = await burst(arcade);
  await tap(page.locator(".keypad-key").first());
  await crankTo(arcade, Number.MAX_SAFE_INTEGER);
  await arcade.button("Retry").waitFor();
  const { address } = arcade;
  for (const key of keys) await tap(key);
  await expect(arcade.button("Retry")).toBeEnabled();
  expect([arcade.address, (await arcade.round()).status]).toEqual([address, "lost"]);
});

test("quick taps on a switch all count", async ({ arcade }) => {
  await arcade.open("#/settings");
  const tap = await burst(arcade);
  for (const pressed of ["true", "false", "true"]) {
    await tap(arcade.button("Reduce motion"));
    await expect(arcade.button("Reduce motion")).toHaveAttribute("aria-pressed", pressed);
  }
});

test.describe("at a desk", () => {
  test.use(DESKTOP);

  test("a double click takes over once", async ({ arcade }) => {
    await openReplay(arcade, "tanks", (await wonRound()).text);
    await arcade.runFor(5);
    const click = await burst(arcade, "mouse");
    await click(await click(arcade.button("Take over from here")));
    await arcade.dialog("Paused").waitFor();
    await eventually(async () => (await stored(arcade)).rounds.length).toBe(2);
  });

  test("Enter held on Tower Defense's speed presses it once", async ({ arcade, page }) => {
    await arcade.play(SOLO);
    await arcade.control("p1-speed").focus();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
    await expect(arcade.control("p1-speed")).toHaveText("×2");
  });
});

for (const gap of [GAP, 0.6]) {
  for (const [choice, towers] of [
    ["build-mortar", 1],
    ["sell", 0],
  ] as const) {
    test(`a third tap on ${choice}, after ${gap} s, misses the bar beneath`, async ({
      arcade,
      thumbs,
    }) => {
      await arcade.play(LATE_TRIAL);
      const [cell = 0] = cellsHolding((await stateOf(arcade)).setup.map, Ground.free);
      // Start lies under the mortar's card, and Plan and the speed under Sell.
      const { y } = await centreOf(arcade.control("p1-start"));
      if (choice === "sell") await buy(arcade, thumbs, { cell, kind: "normal", tier: 1 });
      await tapCell(arcade, thumbs, cell);
      const card = await centreOf(arcade.control(`p1-${choice}`));
      const tap = await burst(arcade, "finger", gap);
      for (let count = 0; count < 3; count++) await tap({ x: card.x, y });
      await eventually(async () => (await stateOf(arcade)).towers.length).toBe(towers);
      const { tick } = await arcade.round();
      await eventually(async () => (await arcade.round()).tick).toBeGreaterThan(tick + 5);
      expect(await stateOf(arcade)).toMatchObject({ hasStarted: false, isPlanning: false });
      await expect(arcade.button("Speed ×1")).toBeVisible();
    });
  }
}

test("a double tap on the ground leaves its chooser open over Start", async ({ arcade }) => {
  await arcade.play(SOLO);
  const start = await centreOf(arcade.control("p1-start"));
  const { x, y } = await placeOf(arcade, 30);
  const tap = await burst(arcade);
  for (const point of [{ x, y }, { x, y }, start]) await tap(point);
  await expect(arcade.page.locator(".choice-card[aria-pressed=true]")).toBeVisible();
  expect(await stateOf(arcade)).toMatchObject({ hasStarted: false });
});
