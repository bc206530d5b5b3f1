import type { TowerState } from "../../../../src/games/towers/rules/state.ts";
import { eventually } from "../../../e2e/rig/arcade.ts";
import { rotate, visitThenGoOffline } from "../../../e2e/rig/device.ts";
import { loadBackup } from "../../../e2e/rig/files.ts";
import { DESKTOP, expect, test } from "../../../e2e/rig/fixtures.ts";
import { backupSuspendedAt, recordDemo } from "../../../e2e/rig/recordings.ts";
import { suspendedTicks } from "../../../e2e/rig/storage.ts";
import { centreOf } from "../../../e2e/rig/thumbs.ts";
import {
  buy,
  expectEnemies,
  FOUR,
  order,
  PAIR,
  type Purchase,
  placeOf,
  priceOf,
  SOLO,
  stateOf,
  tapCell,
} from "./rig.ts";

const CANNON: Purchase = { cell: 41, kind: "normal", tier: 1 };
const GUN: Purchase = { cell: 32, kind: "gun", tier: 1 };
const ROAD = 28;
const CASTLE = 97;
/** Free ground near each seat's corner of a wide screen. */
const CORNERS = [9, 92, 15, 98];

/** The autopilot's purchases. They win even if each is made half a minute of the game late. */
const OPENING: Purchase[] = [CANNON, { ...CANNON, cell: 42 }, GUN];
const LATER: Purchase[] = [
  { ...GUN, tier: 2 },
  { ...GUN, tier: 3 },
  { cell: 48, kind: "sniper", tier: 1 },
  { cell: 48, kind: "sniper", tier: 2 },
  { ...GUN, cell: 65 },
];

test.describe("on a 360×640 phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("level 1 is won by taps alone, and they land true after a turn in mid-wave", async ({
    arcade,
    page,
    thumbs,
  }) => {
    await arcade.play(SOLO);
    expect((await placeOf(arcade, 0)).side).toBeGreaterThanOrEqual(36);
    const hint = await centreOf(page.getByText("Tap the grass to build a tower"));
    expect(hint.y).toBeGreaterThan((await placeOf(arcade, CASTLE)).y);
    for (const purchase of OPENING) await buy(arcade, thumbs, purchase);
    await arcade.control("p1-start").tap();
    await expectEnemies(arcade);

    await rotate(arcade);
    expect(await stateOf(arcade)).toMatchObject({ wave: 1, towers: OPENING });
    await expect(page.locator(".status-bar").getByText("The Long Meadow")).toBeVisible();
    const finger = await placeOf(arcade, 11);
    expect(finger.side).toBeGreaterThanOrEqual(36);
    await tapCell(arcade, thumbs, 11);
    const mark = await centreOf(page.locator(".tower-field .cell"));
    expect(Math.hypot(mark.x - finger.x, mark.y - finger.y)).toBeLessThan(2);
    await tapCell(arcade, thumbs, ROAD);

    for (const speed of [2, 4]) {
      await thumbs.tap(arcade.control("p1-speed"));
      await arcade.button(`Speed ×${speed}`).waitFor();
    }
    const wanted = [...LATER];
    const playOneMove = async () => {
      const state = await stateOf(arcade);
      const isResting = state.arrivals.length === 0;
      if (state.outcome || (isResting && state.wave === state.setup.map.waves.length)) return false;
      const [next] = wanted;
      if (next && priceOf(state, next) <= state.money) {
        await buy(arcade, thumbs, next);
        wanted.shift();
      } else if (isResting) {
        await arcade.control("p1-start").tap();
        await eventually(async () => (await stateOf(arcade)).wave).toBeGreaterThan(state.wave);
      } else await arcade.drawFrames(2);
      return true;
    };
    while (await playOneMove());

    await arcade.expectStatus("won");
    await expect(arcade.dialog("Castle saved!")).toBeVisible();
    const { towers } = await stateOf(arcade);
    expect(towers.length).toBeGreaterThan(OPENING.length);
    await arcade.button("What each tower did").tap();
    await expect(page.getByRole("dialog").last().getByRole("rowheader")).toHaveCount(towers.length);
  });
});

test("a refused build says why and costs nothing", async ({ arcade, page, thumbs }) => {
  const sniper: Purchase = { cell: 48, kind: "sniper", tier: 1 };
  /** A refusal is shown only briefly, so the wait for it begins first. */
  const expectRefusal = (words: string, attempt: () => Promise<void>) =>
    Promise.all([
      page.waitForFunction(
        (words) => document.querySelector("[role=alert]")?.textContent?.includes(words),
        words,
      ),
      attempt(),
    ]);
  await arcade.play(SOLO);
  await buy(arcade, thumbs, sniper);
  const { money } = await stateOf(arcade);

  await expectRefusal("Towers cannot stand on the road", () => tapCell(arcade, thumbs, ROAD));
  await expectRefusal("Not enough money", () => order(arcade, thumbs, { ...sniper, cell: 41 }));
  expect(await stateOf(arcade)).toMatchObject({ money, towers: [sniper] });
});

test("an order given during the countdown is carried out when it ends", async ({
  arcade,
  page,
}) => {
  await arcade.play(SOLO);
  await arcade.pause();
  // The countdown is brief, so the page itself presses Start as soon as it shows.
  const pressed = page.waitForFunction(() => {
    if (!document.querySelector("[role=timer]")) return false;
    document.querySelector<HTMLElement>("[data-control=p1-start]")?.click();
    return true;
  });
  await arcade.resume();
  await pressed;
  await arcade.runFor(2);
  expect(await stateOf(arcade)).toMatchObject({ wave: 1 });
});

for (const way of ["Next level", "Menu"]) {
  test(`a run keeps its hearts and score when a result is left by ${way}`, async ({ arcade }) => {
    const { replay } = await recordDemo("towers", 1, 1);
    await loadBackup(arcade, await backupSuspendedAt(replay, replay.ticks - 10));
    await arcade.button("Back").tap();
    await arcade.button(/^Continue · Level 1/).tap();
    await arcade.button("Continue").tap();
    await expect(arcade.dialog("Castle saved!")).toBeVisible();
    const carry = { hearts: (await stateOf(arcade)).hearts, score: replay.result?.score };

    await arcade.button(way).tap();
    if (way === "Menu") await arcade.button(/^Continue · Level 2/).tap();
    await arcade.expectStatus("playing");
    expect((await stateOf(arcade)).setup).toMatchObject({ level: 2, carry });
    const { tick } = await arcade.pause();
    await eventually(() => suspendedTicks(arcade)).toEqual([tick]);
  });
}

test.describe("on a keyboard", () => {
  test.use(DESKTOP);

  test("keys alone build a tower and start a wave", async ({ arcade, page }) => {
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await arcade.play(SOLO);
    // The first key shows the cursor, at cell 58. The map is turned, so down is toward column 0.
    await press("KeyS", "KeyS", "KeyA", "Space", "KeyD", "Space");
    await eventually(() => stateOf(arcade)).toMatchObject({
      towers: [{ cell: 48, kind: "sniper" }],
      wave: 0,
    });
    await press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
    await expect(arcade.control("p1-start")).toHaveClass(/under-cursor/);
    await press("Enter");
    await expectEnemies(arcade);
  });
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 860, height: 600 } });

  test("two players build at the same moment, from one purse", async ({ arcade, thumbs }) => {
    const cannon = { ...CANNON, cell: 33 };
    const gun = { ...GUN, cell: 11 };
    await arcade.play(PAIR);
    const before = await stateOf(arcade);
    for (const { cell } of [cannon, gun]) {
      const { x, y } = await placeOf(arcade, cell);
      await thumbs.press({ x, y });
    }
    await thumbs.liftAll();

    const choices = [arcade.control("p1-build-normal"), arcade.control("p2-build-gun")];
    const tapBothAtOnce = async () => {
      for (const choice of choices) await thumbs.press(choice);
      await thumbs.liftAll();
    };
    await tapBothAtOnce();
    for (const choice of choices) await expect(choice).toHaveAttribute("aria-pressed", "true");
    await tapBothAtOnce();
    await eventually(() => stateOf(arcade)).toMatchObject({
      towers: [cannon, gun],
      money: before.money - priceOf(before, cannon) - priceOf(before, gun),
    });
  });
});

test.describe("on a large tablet", () => {
  test.use({ viewport: { width: 1180, height: 820 } });

  test("four build at once, each where they sit, and one takes a chooser over", async ({
    arcade,
    thumbs,
  }) => {
    await arcade.play(FOUR);
    for (const cell of CORNERS) {
      const { x, y } = await placeOf(arcade, cell);
      await thumbs.press({ x, y });
    }
    await thumbs.liftAll();
    await thumbs.tap(arcade.control("p4-take-p1"));

    const choices = [1, 2, 3, 4].map((player) => arcade.control(`p${player}-build-normal`));
    const tapAllAtOnce = async () => {
      for (const choice of choices) await thumbs.press(choice);
      await thumbs.liftAll();
    };
    await tapAllAtOnce();
    for (const choice of choices) await expect(choice).toHaveAttribute("aria-pressed", "true");
    await tapAllAtOnce();
    await eventually(async () => {
      const { towers } = await stateOf(arcade);
      return CORNERS.map((corner) => towers.find(({ cell }) => cell === corner)?.buyers);
    }).toEqual([[3], [1], [2], [0]]);
  });
});

test.describe("with no server, after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a level plays, and a reload resumes it in mid-wave @long", async ({
    arcade,
    page,
    site,
    thumbs,
  }) => {
    await visitThenGoOffline(arcade, site);
    await arcade.play(SOLO);
    await buy(arcade, thumbs, CANNON);
    await arcade.control("p1-start").tap();
    await expectEnemies(arcade);

    const left = await arcade.pause<TowerState>();
    expect(left.state.enemies).not.toEqual([]);
    await eventually(() => suspendedTicks(arcade)).toEqual([left.tick]);
    await page.reload();
    await arcade.expectStatus("paused");
    expect(await stateOf(arcade)).toEqual(left.state);
    await arcade.resume();
    await buy(arcade, thumbs, GUN);
    expect((await stateOf(arcade)).enemies).not.toEqual(left.state.enemies);
  });
});
