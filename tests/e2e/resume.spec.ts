import { SOLO, stateOf } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { fillDisk, stored, suspendedTicks } from "./rig/storage.ts";

const FIVE_SECONDS = 5 * 60;

test.use(DESKTOP);

test("a killed tab loses at most five seconds, and returns paused", async ({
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

test("a write that fails is reported at once, and leaves the previous save whole", async ({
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
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await arcade.expectStatus("playing");
  const left = await arcade.pause();
  await expect(arcade.dialog("Paused")).toContainText("not letting the arcade save");
  expect((await stored(arcade)).rounds).toEqual(before);

  await test.step("the moves since then were kept in the journal", async () => {
    await page.reload();
    await arcade.expectStatus("paused");
    expect(await stateOf(arcade)).toEqual(left.state);
  });
});
