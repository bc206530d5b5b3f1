import type { MuncherState } from "../../../../src/games/muncher/rules/state.ts";
import type { DirectionName } from "../../../../src/shared/actions.ts";
import { type Arcade, eventually } from "../../../e2e/rig/arcade.ts";
import { crankTo, fitCrank } from "../../../e2e/rig/crank.ts";
import { visitThenGoOffline } from "../../../e2e/rig/device.ts";
import { DESKTOP, expect, test } from "../../../e2e/rig/fixtures.ts";
import { suspendedTicks } from "../../../e2e/rig/storage.ts";
import type { Point, Thumbs } from "../../../e2e/rig/thumbs.ts";

/** Pip starts on a straight here, and the first way down is three cells to his right. */
const PUMPKIN_PATCH = "#/muncher/play?level=4&difficulty=easy&seed=1";
const ORCHARD = "#/muncher/play?mode=orchard";

async function stateOf(arcade: Arcade) {
  return (await arcade.round<MuncherState>()).state;
}

function expectHeroes(arcade: Arcade, ...heroes: object[]) {
  return eventually(async () => (await stateOf(arcade)).heroes).toMatchObject(heroes);
}

async function swipe(thumbs: Thumbs, from: Point, direction: DirectionName) {
  const thumb = await thumbs.press(from);
  await thumb.push(direction);
  await thumb.lift();
}

test.describe("on an upright phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });
  const [FIELD, HUD, FOOT] = [300, 30, 780].map((y) => ({ x: 150, y })) as [Point, Point, Point];

  test("a turn swiped early is taken at the next opening", async ({ arcade, thumbs }) => {
    await arcade.play(PUMPKIN_PATCH);
    await swipe(thumbs, FIELD, "down");
    await expectHeroes(arcade, { row: 16, facing: "right", turn: "down" });
    await expectHeroes(arcade, { column: 11, row: 21, facing: "down", isMoving: false });
    await swipe(thumbs, FOOT, "left");
    await expectHeroes(arcade, { row: 21, facing: "left" });
  });

  test("two swipes, or two keys, within one step of the Orchard both count", async ({
    arcade,
    page,
    thumbs,
  }) => {
    await fitCrank(arcade);
    await arcade.play(ORCHARD);
    await swipe(thumbs, FIELD, "down");
    await swipe(thumbs, FIELD, "left");
    await crankTo(arcade, 30);
    await expectHeroes(arcade, { column: 6, row: 6 });
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
    await crankTo(arcade, 60);
    await expectHeroes(arcade, { column: 7, row: 7 });
  });

  test("the Orchard is beside the Maze, steers from anywhere, and New game refills it", async ({
    arcade,
    thumbs,
  }) => {
    await arcade.open("#/muncher");
    await expect(arcade.button("Maze")).toHaveAttribute("aria-pressed", "true");
    await arcade.button("Orchard").tap();
    await expect(arcade.page.locator(".demo > div")).toHaveCSS("aspect-ratio", "1.5 / 1");
    await arcade.button(/^Play Orchard/).tap();
    await arcade.expectStatus("playing");
    for (const [from, facing] of [
      [FIELD, "up"],
      [HUD, "left"],
      [FOOT, "right"],
    ] as const) {
      await swipe(thumbs, from, facing);
      await expectHeroes(arcade, { facing });
    }

    const thumb = await thumbs.press(FIELD);
    await thumb.push("down");
    await expectHeroes(arcade, { facing: "down" });
    await thumb.moveTo({ x: FIELD.x - 40, y: FIELD.y + 40 });
    await expectHeroes(arcade, { facing: "left" });
    await thumb.lift();

    await arcade.runUntil(180);
    const before = await arcade.pause();
    await arcade.button("New game").tap();
    await arcade.expectStatus("playing");
    const { tick, state } = await arcade.pause<MuncherState>();
    expect(tick).toBeLessThan(before.tick);
    expect(state).toMatchObject({ orangesLeft: 150 - Math.floor(tick / 15), heroes: [{ row: 5 }] });
  });
});

test.describe("two on a tablet", () => {
  test.use({ viewport: { width: 1180, height: 820 } });
  const [LEFT, RIGHT] = [560, 620].map((x) => ({ x, y: 300 })) as [Point, Point];

  test("side by side, each swipes in their own half of a maze", async ({ arcade, thumbs }) => {
    await arcade.play(`${PUMPKIN_PATCH}&players=2`);
    const [first, second] = [await thumbs.press(LEFT), await thumbs.press(RIGHT)];
    await first.push("right", 120);
    await second.push("down");
    await arcade.expectActions(["right"], ["down"]);
    await thumbs.liftAll();
    await expectHeroes(arcade, { column: 13, row: 16 }, { column: 11, row: 21 });
  });

  test("in a hunt, one steers Pip and the other a fox, and then they change over", async ({
    arcade,
    page,
    thumbs,
  }) => {
    await fitCrank(arcade);
    await arcade.play("#/muncher/play?mode=hunt&level=4&players=2");
    await expect(page.locator(".hunt-band").first()).toContainText(/Player 1.? is Pip!/);
    await swipe(thumbs, LEFT, "left");
    await swipe(thumbs, RIGHT, "right");
    await crankTo(arcade, 280);
    expect(await stateOf(arcade)).toMatchObject({
      heroes: [{ player: 0, facing: "left" }],
      keepers: [{ player: 1, facing: "right" }, {}, {}],
    });
    await crankTo(arcade, 1650);
    await expect(page.locator(".hunt-band").first()).toContainText(/Player 2.? is Pip!/);
  });

  test("face to face, they race in the Orchard by swipe and by stick", async ({
    arcade,
    thumbs,
  }) => {
    await arcade.open();
    await arcade.prefer({ seating: "face-to-face" });
    await arcade.play(`${ORCHARD}&players=2`);
    await swipe(thumbs, LEFT, "down");
    await swipe(thumbs, RIGHT, "up");
    await expectHeroes(arcade, { facing: "down" }, { facing: "up" });
    await thumbs.steer(arcade.control("p1-stick"), "left");
    await thumbs.steer(arcade.control("p2-stick"), "right");
    await expectHeroes(arcade, { facing: "left" }, { facing: "right" });
  });
});

test.describe("with keys and no network", () => {
  test.use({ ...DESKTOP, serviceWorkers: "allow" });

  test("the daily maze is today's, and is continued where it was left @long", async ({
    arcade,
    page,
    site,
  }) => {
    await visitThenGoOffline(arcade, site);
    await page.clock.setFixedTime("2031-03-04T12:00:00Z");
    await arcade.play("#/muncher/play?mode=daily");
    await page.keyboard.press("ArrowLeft");
    await expectHeroes(arcade, { facing: "left" });
    const left = await arcade.pause();
    await eventually(() => suspendedTicks(arcade)).toEqual([left.tick]);

    await arcade.button("To menu").click();
    await page.reload();
    await arcade.button(/^Continue · March 4/).click();
    await arcade.expectStatus("paused");
    expect((await arcade.round()).state).toEqual(left.state);
  });
});
