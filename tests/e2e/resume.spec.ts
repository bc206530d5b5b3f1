import { eventually } from "./rig/arcade.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { fillDisk, stored, suspendedTicks } from "./rig/storage.ts";
import { SOLO, stateOf } from "./rig/tanks.ts";

const FIVE_SECONDS = 5 * 60;

test.use(DESKTOP);

test("a killed tab or a reload loses at most five seconds, and returns paused", async ({
  arcade,
  page,
  newTab,
}) => {
  await arcade.play(SOLO);
  await page.keyboard.down("KeyW");
  await arcade.runUntil(FIVE_SECONDS + 30);
  const killed = await arcade.round();
  await arcade.kill();

  const next = await newTab();
  await next.open();
  await next.button(/^Continue · Level 1/).click();
  await next.expectStatus("paused");
  const continued = await next.round();
  expect(killed.tick - continued.tick).toBeLessThanOrEqual(FIVE_SECONDS);

  await next.resume();
  await next.runFor(10);
  await next.page.reload();
  await next.expectStatus("paused");
  expect((await next.round()).tick).toBeGreaterThanOrEqual(continued.tick);
  expect(await suspendedTicks(next)).toHaveLength(1);
});

test("a game keeps its last three rounds, and the one before lives on as a replay", async ({
  arcade,
  page,
}) => {
  const rounds = [];
  for (const level of [1, 2, 3, 4]) {
    await arcade.open(`#/tanks/play?level=${level}&seed=7`);
    await eventually(() => arcade.inspect()).toMatchObject({ state: { setup: { level } } });
    await arcade.runUntil(5);
    rounds.push(await arcade.pause());
  }
  await eventually(async () => (await stored(arcade)).rounds).toHaveLength(4);
  await arcade.open("#/tanks");
  await page.reload();
  await expect(arcade.button(/^Continue · /)).toHaveText([/Level 4/, /Level 3/, /Level 2/]);
  await arcade.button(/^Continue · Level 2/).click();
  await eventually(() => arcade.inspect()).toEqual(rounds[1]);
  await arcade.open("#/tanks/replays");
  await expect(arcade.button(/^Level 1 · Unfinished/)).toBeVisible();
});

test("a write that fails is reported, and leaves the previous save whole", async ({
  arcade,
  page,
}) => {
  await arcade.play(SOLO);
  await arcade.runUntil(5);
  const saved = await arcade.pause();
  await eventually(() => suspendedTicks(arcade)).toEqual([saved.tick]);
  const before = (await stored(arcade)).rounds;

  await fillDisk(arcade);
  await arcade.resume();
  await arcade.runFor(5);
  await arcade.pause();
  await expect(arcade.dialog("Paused")).toContainText("not letting the arcade save");
  expect((await stored(arcade)).rounds).toEqual(before);

  await page.reload();
  await arcade.expectStatus("paused");
  expect(await stateOf(arcade)).toEqual(saved.state);
});
