import { cellsHolding, Ground } from "../../../../src/games/towers/model/ground.ts";
import { eventually } from "../../../e2e/rig/arcade.ts";
import { DESKTOP, expect, test } from "../../../e2e/rig/fixtures.ts";
import { Gamepad } from "../../../e2e/rig/gamepad.ts";
import {
  buy,
  confirm,
  expectEnemies,
  LATE_TRIAL,
  placeOf,
  stateOf,
  tapCell,
  unclearCards,
  unfitButtons,
} from "./rig.ts";

test.describe("on a 320×568 phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("a trial states its rule, and taps clear ground and take a tower to its specialisation", async ({
    arcade,
    page,
    thumbs,
  }) => {
    await arcade.play(LATE_TRIAL);
    await expect(page.getByText("All the money comes at the start")).toBeVisible();
    expect(await unfitButtons(arcade)).toEqual([]);
    const [cell = 0] = cellsHolding((await stateOf(arcade)).setup.map, Ground.obstacle);
    await tapCell(arcade, thumbs, cell);
    await confirm(arcade, thumbs, "p1-clear");
    await eventually(() => stateOf(arcade)).toMatchObject({ cleared: [cell] });

    await tapCell(arcade, thumbs, cell);
    await expect(page.locator(".choice-card")).toHaveCount(7);
    await eventually(() => unclearCards(arcade)).toEqual([]);
    expect(await unfitButtons(arcade)).toEqual([]);
    await page.keyboard.press("Escape");
    for (const tier of [1, 2, 3]) await buy(arcade, thumbs, { cell, kind: "frost", tier });
    await tapCell(arcade, thumbs, cell);
    for (const note of ["Freezes all but rams and bosses", "Makes enemies brittle"])
      await expect(page.getByText(note)).toBeVisible();
    await confirm(arcade, thumbs, "p1-upgrade-rime");
    await eventually(() => stateOf(arcade)).toMatchObject({ towers: [{ tier: 4, branch: 1 }] });
  });

  test("a barricade is cast by two taps, and the enemy that it stops can be asked about", async ({
    arcade,
    page,
    thumbs,
  }) => {
    await arcade.play(LATE_TRIAL);
    await thumbs.tap(arcade.control("p1-start"));
    await expectEnemies(arcade);
    await thumbs.tap(arcade.control("p1-plan"));
    await eventually(() => stateOf(arcade)).toMatchObject({ isPlanning: true });
    const { enemies } = await stateOf(arcade);
    const cell = Number(enemies[0]?.to);

    await thumbs.tap(arcade.control("p1-barricade"));
    await expect(page.getByText("Tap where it should go")).toBeVisible();
    await tapCell(arcade, thumbs, cell);
    await expect(arcade.button(/^Barricade: ready in/)).toBeVisible();
    expect(await stateOf(arcade)).toMatchObject({ zones: [{ kind: "barricade" }] });

    await tapCell(arcade, thumbs, cell);
    await expect(page.locator(".tower-field .inspected")).toBeVisible();
    await expect(page.locator(".info-card")).toContainText(`Health${enemies[0]?.fullHealth}`);
  });
});

for (const [players, width, height] of [
  [2, 320, 568],
  [4, 860, 600],
] as const) {
  test.describe(`with ${players} players at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("every bar and a chooser of seven towers fit", async ({ arcade, page, thumbs }) => {
      await arcade.play(LATE_TRIAL.replace("players=1", `players=${players}`));
      const [cell = 0] = cellsHolding((await stateOf(arcade)).setup.map, Ground.free);
      await tapCell(arcade, thumbs, cell);
      await expect(page.locator(".popover .choice-card")).toHaveCount(7);
      await eventually(() => unclearCards(arcade)).toEqual([]);
      expect(await unfitButtons(arcade)).toEqual([]);
    });
  });
}

test.describe("with keys on a tablet", () => {
  test.use({ ...DESKTOP, viewport: { width: 1180, height: 820 } });

  test("the side panel's cards are clear, and its waves count towards no end", async ({
    arcade,
    page,
  }) => {
    await arcade.play("#/towers/play?level=13&mode=endless&players=1&seed=1");
    await expect(page.locator(".wave-count .icon:visible")).toHaveCount(2);
    const [cell = 0] = cellsHolding((await stateOf(arcade)).setup.map, Ground.free);
    const { x, y } = await placeOf(arcade, cell);
    await page.mouse.click(x, y);
    await arcade.control("p1-build-normal").click();
    await eventually(() => unclearCards(arcade)).toEqual([]);
  });
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a pad starts the wave, goes on to its second ability and casts it", async ({ arcade }) => {
    await arcade.play(LATE_TRIAL);
    const pad = await Gamepad.plugIn(arcade);
    await pad.press("x");
    await expect(arcade.control("p1-barrage")).toHaveClass(/ready/);
    for (const button of ["b", "b", "a"] as const) await pad.press(button);
    await expect(arcade.button(/^Barricade: ready in/)).toBeVisible();
  });

  test("Escape closes a chooser or cancels an ability, and only then asks about leaving", async ({
    arcade,
    page,
  }) => {
    await arcade.play(LATE_TRIAL);
    const [cell = 0] = cellsHolding((await stateOf(arcade)).setup.map, Ground.free);
    const { x, y } = await placeOf(arcade, cell);
    await page.mouse.click(x, y);
    await page.locator(".chooser").waitFor();
    await page.keyboard.press("Escape");
    await expect(page.locator(".chooser")).toHaveCount(0);

    await arcade.control("p1-start").click();
    await expectEnemies(arcade);
    await page.keyboard.press("KeyE");
    await expect(arcade.control("p1-barrage")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("Escape");
    await expect(arcade.control("p1-barrage")).toHaveAttribute("aria-pressed", "false");
    await arcade.expectStatus("playing");
    await page.keyboard.press("Escape");
    await expect(arcade.dialog("Leave this round?")).toBeVisible();
  });

  test("the level that brings the barrage introduces it, and two keys cast it", async ({
    arcade,
    page,
  }) => {
    await arcade.play("#/towers/play?level=2&players=1&seed=1&difficulty=normal");
    await expect(page.locator(".info-card")).toContainText("BarrageNew ability");
    await arcade.control("p1-start").click();
    await expectEnemies(arcade);
    await page.keyboard.press("KeyE");
    await expect(arcade.control("p1-barrage")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("Space");
    await expect(arcade.button(/^Barrage: ready in/)).toBeVisible();
  });
});
