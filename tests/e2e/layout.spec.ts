import { SEATINGS } from "../../src/shared/formats/settings.ts";
import { PAIR, SOLO, wonRound } from "../games/tanks/e2e/rig.ts";
import type { Arcade } from "./rig/arcade.ts";
import { loadBackup, openReplay } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { boxesOf, menuFaults, resize, roundFaults, type Size } from "./rig/measure.ts";
import { backupOf, recordDemo, rerunInNode } from "./rig/recordings.ts";

function eitherWayRound(width: number, height: number): Size[] {
  return [
    { width, height },
    { width: height, height: width },
  ];
}

const SMALLEST = eitherWayRound(320, 568);
const PHONES = [...SMALLEST, ...eitherWayRound(390, 844), ...eitherWayRound(430, 932)];
const TABLETS = eitherWayRound(820, 1180);

async function expectFit(arcade: Arcade, size: Size, share: number, controls: number) {
  await resize(arcade, size);
  expect.soft(await roundFaults(arcade, share), `${size.width}×${size.height}`).toEqual([]);
  await expect(arcade.page.locator("[data-control]")).toHaveCount(controls);
}

test("alone on a phone, the field takes 85% of the shorter side and no control covers it", async ({
  arcade,
  context,
  page,
}) => {
  await arcade.play(SOLO);
  for (const size of PHONES) {
    await expectFit(arcade, size, 0.85, 3);
    const [field] = await boxesOf(arcade, "[data-playfield]");
    const [stick] = await boxesOf(arcade, "[data-control=p1-stick]");
    const [fire] = await boxesOf(arcade, "[data-control=p1-fire]");
    if (!field || !stick || !fire) throw new Error("A part of the round is missing");
    const isBelow = Math.min(stick.top, fire.top) >= field.bottom;
    const isBeside = stick.right <= field.left && fire.left >= field.right;
    expect(size.height > size.width ? isBelow : isBeside).toBe(true);
  }

  await test.step("controls keep clear of a notch and a home bar", async () => {
    const insets = { top: 0, right: 47, bottom: 21, left: 47 };
    const devTools = await context.newCDPSession(page);
    await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await resize(arcade, { width: 844, height: 390 });
    expect(await roundFaults(arcade, 0.85, insets)).toEqual([]);
  });
});

test("for two, the field takes 75% on a tablet and 85% on a phone, in both seatings", async ({
  arcade,
}) => {
  await arcade.play(PAIR);
  for (const seating of SEATINGS) {
    await arcade.prefer({ seating });
    for (const size of TABLETS) await expectFit(arcade, size, 0.75, 5);
    for (const size of SMALLEST) await expectFit(arcade, size, 0.85, 5);
  }
});

test("on the smallest phone, every screen's buttons are labelled, 48 px and within reach", async ({
  arcade,
}) => {
  const check = async (screen: string) => {
    for (const size of SMALLEST.toReversed()) {
      await resize(arcade, size);
      expect.soft(await menuFaults(arcade), `${screen} at ${size.width}`).toEqual([]);
    }
  };
  const screens = {
    "#/": "Pocket Arcade",
    "#/tanks/rules": "Rules",
    "#/tanks/settings": "Settings",
    "#/tanks/levels": "Levels",
  };
  for (const [address, title] of Object.entries(screens)) {
    await arcade.open(address);
    await arcade.heading(title).waitFor();
    await check(address);
  }
  await openReplay(arcade, "tanks", (await wonRound()).text);
  await check("the viewer");
  await arcade.button("Close").tap();
  await arcade.heading("Replays").waitFor();
  await check("replays");
  await arcade.play(SOLO);
  await arcade.pause();
  await check("pause");
  await arcade.button("To menu").tap();
  await arcade.button(/^Continue · /).waitFor();
  await check("the menu");
});

test("on the smallest phone, a menu with three rounds to continue needs no scrolling", async ({
  arcade,
}) => {
  const { replay } = await recordDemo("towers", 1, 1);
  const rounds = [];
  for (const tick of [600, 1200, 1800]) {
    const part = (await rerunInNode(replay, tick)).replay;
    rounds.push({ id: `run${tick}`, shelf: "suspended", savedAt: tick, replay: part });
  }
  await loadBackup(arcade, backupOf({ rounds }));
  await arcade.open("#/towers");
  await expect(arcade.button(/^Continue · .*Lives/)).toHaveCount(3);
  for (const size of SMALLEST) {
    await resize(arcade, size);
    const cut = (await boxesOf(arcade, "button")).filter(({ bottom }) => bottom > size.height);
    expect.soft([...cut, ...(await menuFaults(arcade))], `at ${size.width}`).toEqual([]);
  }
});
