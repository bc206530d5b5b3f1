/** Versus and teams on the screen. The rules' own tests cover what decides them. */

import type { ContestState } from "../../../../src/games/tanks/rules/contest/state.ts";
import { crankTo, fitCrank } from "../../../e2e/rig/crank.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";

const COUNTDOWN = 180;

test.use({ paintsField: true });

test("versus counts down, lets a player drive, and then counts to the walls", async ({
  arcade,
}) => {
  const { page } = arcade;
  const tank = async () => (await arcade.round<ContestState>()).state.players[0].tank;
  await fitCrank(arcade);
  await arcade.play("#/tanks/play?mode=versus&level=1&seats=person,easy&seed=7");
  await expect(page.getByText("Be the last tank")).toBeVisible();
  await expect(page.getByRole("img", { name: "0 of 3 bouts" })).toHaveCount(2);

  const start = await tank();
  await page.keyboard.down(["KeyW", "KeyD", "KeyS", "KeyA"][start?.direction ?? 0]);
  await crankTo(arcade, COUNTDOWN - 1);
  expect(await tank()).toEqual(start);
  await crankTo(arcade, COUNTDOWN + 70);
  expect(await tank()).not.toMatchObject({ x: start?.x, y: start?.y });
  await expect(page.getByRole("timer")).toHaveText(/Seconds to the next wall24$/);
});

test("in teams each panel shows its own eagle's hits", async ({ arcade }) => {
  await fitCrank(arcade);
  await arcade.play("#/tanks/play?mode=teams&level=1&players=3&partner=computer&seed=7");
  await expect(arcade.page.getByText("Shoot their eagle")).toBeVisible();
  await expect(arcade.page.locator(".player-panel .tally-mark")).toHaveText(
    Array(3).fill("Eagle's hits left3"),
  );
});
