import { TILE } from "../../../../src/games/woods/model/level.ts";
import { SYMBOLS } from "../../../../src/games/woods/model/symbols.ts";
import { ROUTES } from "../../../../src/games/woods/rules/autopilot/routes.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import { eventually } from "../../../e2e/rig/arcade.ts";
import { crankTo, fitCrank } from "../../../e2e/rig/crank.ts";
import { rotate, visitThenGoOffline } from "../../../e2e/rig/device.ts";
import { DESKTOP, expect, test } from "../../../e2e/rig/fixtures.ts";
import { suspendedTicks } from "../../../e2e/rig/storage.ts";
import { followByTouch, heroOf, jumpByButton, levelAddress, runByStick, stateOf } from "./rig.ts";

// One level of each chapter. Between them they need every control.
for (const level of [3, 5, 11]) {
  const tag = level === 3 ? "" : " @long";
  test(`level ${level} is won by touch alone, upright and then sideways${tag}`, async ({
    arcade,
    thumbs,
  }) => {
    const runs = ROUTES[level - 1]?.runs ?? [];
    const half = Math.floor(runs.length / 2);
    await fitCrank(arcade);
    await arcade.play(levelAddress(level));
    await followByTouch(arcade, thumbs, runs.slice(0, half));
    await rotate(arcade);
    await followByTouch(arcade, thumbs, runs.slice(half));
    await crankTo(arcade, Number.MAX_SAFE_INTEGER);
    await expect(arcade.dialog("Level clear!")).toBeVisible();
  });
}

test("chapter 2: the hero runs alone and jumps by touch, each fall counts, and Retry works", async ({
  arcade,
  thumbs,
}) => {
  // Level 5 starts with a step, where the hero waits for a jump. Beyond it is a pit.
  const step = 22 * TILE;
  const gameOver = arcade.dialog("Game over");
  const jumpAndFall = async (deaths: number) => {
    await eventually(async () => (await heroOf(arcade)).x).toBeGreaterThan(step - TILE);
    await jumpByButton(arcade, thumbs);
    await arcade.expectStatus("lost");
    await expect(gameOver).toContainText("A long way down");
    await expect(gameOver.getByRole("row", { name: "Deaths" }).getByRole("cell")).toHaveText(
      `${deaths}`,
    );
  };
  await arcade.play(levelAddress(5));
  await expect(arcade.control("p1-stick")).toHaveCount(0);
  await jumpAndFall(1);

  await arcade.button("Retry").tap();
  await arcade.expectStatus("playing");
  expect((await heroOf(arcade)).x).toBeLessThan(step);
  await rotate(arcade);
  await jumpAndFall(2);
});

test("the boss is beaten by its on-screen keys alone, upright and then sideways", async ({
  arcade,
  thumbs,
}) => {
  const boss = async () => (await stateOf(arcade)).boss;
  const crankBy = async (ticks) => crankTo(arcade, (await arcade.round()).tick + ticks);
  await fitCrank(arcade);
  await arcade.play(levelAddress(13, { difficulty: "easy" }));
  const { hits } = (await stateOf(arcade)).setup.tuning.boss;

  for (let health = hits; health > 0; health--) {
    if (health === hits / 2) await rotate(arcade);
    while ((await boss())?.symbols.length === 0) await crankBy(48);
    const symbol = (await boss())?.symbols[0]?.symbol ?? -1;
    await thumbs.tap(arcade.control(`p1-key-${SYMBOLS[symbol]}`));
    await crankBy(2);
    expect((await boss())?.health, "the boss's health").toBe(health - 1);
  }
  await crankTo(arcade, Number.MAX_SAFE_INTEGER);
  await arcade.expectStatus("won");
  await expect(arcade.dialog("Level clear!")).toContainText(`${hits}/${hits}`);
});

test.describe("on a keyboard", () => {
  test.use(DESKTOP);

  test("against the boss P is a letter and does not pause, and Escape pauses", async ({
    arcade,
    page,
  }) => {
    const symbol = SYMBOLS.indexOf("p");
    // With this seed, the first letter is P.
    await arcade.play(levelAddress(14, { seed: 18 }));
    await eventually(async () => (await stateOf(arcade)).boss?.symbols[0]?.symbol).toBe(symbol);
    await page.keyboard.press("p");
    await eventually(() => arcade.inspect()).toMatchObject({
      status: "playing",
      state: { boss: { cleared: [{ symbol }] } },
    });
    await page.keyboard.press("Escape");
    await arcade.expectStatus("paused");
    await arcade.expectStandstill();
  });

  test("among digits, two may press the same one, a letter is no mistake, and P pauses", async ({
    arcade,
    page,
  }) => {
    await fitCrank(arcade);
    await arcade.play(levelAddress(13, { players: 2 }));
    await crankTo(arcade, 280);
    const [first, second] = (await stateOf(arcade)).boss?.symbols ?? [];
    expect(first?.symbol).not.toBe(second?.symbol);
    await page.keyboard.type(`${SYMBOLS[first?.symbol ?? -1]?.repeat(2)}q`);
    await crankTo(arcade, 285);
    await page.keyboard.press("p");
    await arcade.expectStatus("paused");
    expect((await stateOf(arcade)).boss).toMatchObject({ health: 38, heroHealth: 4 });
  });
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 860, height: 600 } });

  test("two players run at once, each by their own stick", async ({ arcade, thumbs }) => {
    await arcade.play(levelAddress(1, { players: 2 }));
    const before = (await stateOf(arcade)).heroes;
    await thumbs.steer(arcade.control("p1-stick"), "left");
    await thumbs.steer(arcade.control("p2-stick"), "right");
    await eventually(async () =>
      (await stateOf(arcade)).heroes.map(({ x }, player) =>
        Math.sign(x - Number(before[player]?.x)),
      ),
    ).toEqual([-1, 1]);
    await thumbs.press(arcade.control("p2-jump"));
    await arcade.expectActions(["left"], ["right", "jump"]);
  });
});

test.describe("with no server, after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("the story can be skipped, a level plays, and a reload resumes it @long", async ({
    arcade,
    page,
    site,
    thumbs,
  }) => {
    await visitThenGoOffline(arcade, site);
    await arcade.open("#/woods");
    await arcade.button(/^Play Level/).tap();
    await arcade.heading("Into the Forest").waitFor();
    await arcade.button("Skip").tap();
    await expect(page.getByText("At dusk")).toBeHidden();
    expect(arcade.address).not.toContain("story");
    await arcade.expectStatus("playing");
    await runByStick(arcade, thumbs, "right");

    const left = await arcade.pause<WoodsState>();
    await eventually(() => suspendedTicks(arcade)).toEqual([left.tick]);
    await page.reload();
    await arcade.expectStatus("paused");
    expect(await stateOf(arcade)).toEqual(left.state);
    await arcade.resume();
    await jumpByButton(arcade, thumbs);
  });
});

test("at the boss, the countdown keeps below the symbols", async ({ arcade, page }) => {
  await arcade.play(levelAddress(13));
  await arcade.pause();
  // The count is over in a second, so the page measures it as it appears.
  const top = page.waitForFunction(() => {
    const count = document.querySelector("[role=timer]")?.getBoundingClientRect();
    const field = document.querySelector("[data-playfield]")?.getBoundingClientRect();
    return count && field && (count.top - field.top) / field.height;
  });
  await arcade.resume();
  expect(await (await top).jsonValue()).toBeGreaterThan(0.75);
});
