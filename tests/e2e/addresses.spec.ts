import { stateOf } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";

test.use(DESKTOP);

test("a round's address starts it with no tap, and Back climbs one screen at a time", async ({
  arcade,
  page,
}) => {
  await arcade.play("#/tanks/play?level=3&players=2&seed=7&difficulty=hard");
  await arcade.runFor(5);
  expect(await arcade.inspect()).toEqual({
    game: "tanks",
    tick: expect.any(Number),
    status: "playing",
    actions: [[], []],
    state: expect.objectContaining({
      setup: expect.objectContaining({ level: 3, players: 2, difficulty: "hard" }),
    }),
  });
  await expect(page.locator("canvas[data-playfield]")).toBeVisible();

  await test.step("what inspect() returns is a copy", async () => {
    await page.evaluate("arcade.inspect().then(({ state }) => { state.players.length = 0; })");
    expect((await stateOf(arcade)).players).toHaveLength(2);
  });

  await page.evaluate(() => history.back());
  await arcade.expectStatus("paused");
  await eventually(() => arcade.address).toContain("#/tanks/play");
  await page.evaluate(() => history.back());
  await expect(arcade.heading("Tank Battle")).toBeVisible();
  expect(await arcade.inspect()).toBeNull();
  await page.evaluate(() => history.back());
  await expect(arcade.heading("Pocket Arcade")).toBeVisible();
  expect(await arcade.inspect()).toBeNull();
});

test("every parameter is optional, and an address that names nothing still leads somewhere", async ({
  arcade,
  page,
}) => {
  await arcade.play("#/tanks/play");
  expect((await stateOf(arcade)).setup).toMatchObject({ level: 1, players: 1 });

  await arcade.open("#/no-such-game/play");
  await expect(arcade.heading("Pocket Arcade")).toBeVisible();

  await arcade.play("#/tanks/play?level=nonsense&players=9&seed=-1&difficulty=unfair");
  const { setup } = await stateOf(arcade);
  expect(setup).toMatchObject({ players: 1, difficulty: "normal" });
  expect(setup.level).toBeLessThanOrEqual(20);
  await expect(page.locator("canvas")).toHaveCount(1);

  await arcade.open("#/tanks/continue?round=gone");
  await expect(page.getByRole("alert")).toContainText("no longer on this device");
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator("canvas")).toHaveCount(0);
});
