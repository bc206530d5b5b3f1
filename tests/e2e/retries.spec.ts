/** Tower Defense's two retries, its upgrades and its trials, on one device and in a room. */

import type { TowerState } from "../../src/games/towers/rules/state.ts";
import type { Replay } from "../../src/shared/formats/replay.ts";
import { deviceBackup } from "../fixtures/device-v1/load.ts";
import { campaignConfig, playOut } from "../games/towers/played-rounds.ts";
import { type Arcade, eventually } from "./rig/arcade.ts";
import { loadBackup } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { enterRoom, openRoom } from "./rig/lobby.ts";
import { startRound } from "./rig/online.ts";
import { backupOf, rerunInNode } from "./rig/recordings.ts";
import { stored } from "./rig/storage.ts";

const CARRY = { hearts: 4, score: 7000 };
const PERKS = "1000000000";
const UPGRADED = { gameOptions: { towers: { perks: PERKS } } };

const won = (level: number) => ({
  ...{ game: "towers", difficulty: "easy", level },
  ...{ won: true, score: 1, medals: ["bronze", "silver"] },
});
const loss = () => playOut(campaignConfig({ level: 2, carry: CARRY }), 3);

/** Plays a round's last tick, on a device that has won these levels. */
async function finish(arcade: Arcade, whole: Replay, levels = [1]): Promise<void> {
  const { replay } = await rerunInNode(whole, whole.ticks - 1);
  const id = `last-tick-${whole.ticks}`;
  const rounds = [{ id, shelf: "suspended", savedAt: 1, replay }];
  await loadBackup(arcade, backupOf({ rounds, progress: levels.map(won) }));
  await arcade.open(`#/towers/continue?round=${id}`);
  await arcade.button("Continue").tap();
  await arcade.button("Replay").waitFor();
}

async function setupOnceStarted(arcade: Arcade) {
  await arcade.expectStatus("playing");
  return (await arcade.round<TowerState>()).state.setup;
}

const waitingSetups = async (arcade: Arcade) =>
  (await stored(arcade)).rounds.flatMap(({ shelf, replay }) =>
    shelf === "suspended" ? [replay.setup] : [],
  );

test("after the armoury, Retry has the new rank, and Undo leads to the wave without it", async ({
  arcade,
  page,
}) => {
  const { replay, result } = loss();
  await finish(arcade, replay);
  await arcade.button(/medals to spend/).tap();
  await arcade.heading("Armoury").waitFor();
  await arcade.prefer(UPGRADED);
  await page.goBack();

  await arcade.button("Retry").tap();
  const fresh = await setupOnceStarted(arcade);
  expect([fresh.perks, fresh.carry, fresh.checkpoint]).toEqual([PERKS, CARRY, undefined]);
  await eventually(() => waitingSetups(arcade)).toEqual([fresh]);

  await arcade.pause();
  await arcade.dialog("Paused").getByRole("button", { name: "Undo restart" }).tap();
  await eventually(() => waitingSetups(arcade)).toEqual([
    { ...replay.setup, ...result.retry.changes },
  ]);
});

test("a retry from a wave is kept over a reload, and the pause menu has both retries", async ({
  arcade,
  page,
}) => {
  const { replay, result } = loss();
  const atWave = { ...replay.setup, ...result.retry.changes };
  await finish(arcade, replay);
  await arcade.prefer(UPGRADED);
  await arcade.button("Retry wave no medal").tap();
  expect(await setupOnceStarted(arcade)).toEqual(atWave);
  await arcade.control("p1-start").tap();
  await arcade.runFor(30);
  const { state } = await arcade.pause();
  await arcade.open("#/towers");
  await page.reload();
  await arcade.button(new RegExp(`^Continue.*From wave ${atWave.checkpoint.wave}`)).tap();
  await arcade.dialog("Paused").waitFor();
  expect((await arcade.round()).state).toEqual(state);

  await arcade.button("Retry wave no medal").tap();
  expect((await setupOnceStarted(arcade)).perks).toBeUndefined();
  await arcade.pause();
  await arcade.button("Restart level").tap();
  const fresh = await setupOnceStarted(arcade);
  expect([fresh.perks, fresh.carry, fresh.checkpoint]).toEqual([PERKS, CARRY, undefined]);
});

test("a win from a wave says why it has no medal, and the next level has the new rank", async ({
  arcade,
  page,
}) => {
  const { replay, result } = loss();
  const retry = playOut({ ...replay, setup: { ...replay.setup, ...result.retry.changes } });
  await finish(arcade, retry.replay);
  await expect(page.getByRole("dialog")).toContainText("earns no medal or record");
  await arcade.prefer(UPGRADED);
  await arcade.button("Next level").tap();
  expect(await setupOnceStarted(arcade)).toMatchObject({
    level: 3,
    perks: PERKS,
    carry: { score: CARRY.score },
  });
  expect(await waitingSetups(arcade)).toHaveLength(1);
});

for (const levels of [[4], [4, 5]]) {
  test(`with levels ${levels} won, a trial leads on only to an open one`, async ({ arcade }) => {
    await finish(arcade, playOut(campaignConfig({ level: 4, mode: "trial" })).replay, levels);
    await expect(arcade.button("Next level")).toHaveCount(levels.length - 1);
    expect(await waitingSetups(arcade)).toEqual([]);
  });
}

test("a released round goes on under its own rules, and restarts under today's", async ({
  arcade,
}) => {
  await loadBackup(arcade, deviceBackup());
  await arcade.open("#/towers");
  await arcade.button(/^Continue · Level 1/).tap();
  await arcade.resume();
  await arcade.runFor(30);
  expect((await arcade.pause<TowerState>()).state.setup.rules).toBe(1);
  await arcade.button("Restart").tap();
  expect(await setupOnceStarted(arcade)).toMatchObject({ rules: 2, level: 1 });
});

test("a room plays the host's upgrades, and retries from a wave or from the start", async ({
  arcade: host,
  newDevice,
}) => {
  const guest = await newDevice();
  await loadBackup(host, backupOf({ progress: [won(1)] }));
  await host.prefer(UPGRADED);
  await enterRoom(guest, await openRoom(host, "#/towers/host?level=1&seed=7&difficulty=hard"));
  await startRound(host, guest);

  async function sharedSetup() {
    const [own, other] = [await setupOnceStarted(host), await setupOnceStarted(guest)];
    expect(other).toEqual(own);
    return own;
  }
  /** With no towers, and each wave called as soon as it can be. */
  async function lose(): Promise<void> {
    const stateOf = async () => (await host.round<TowerState>()).state;
    for (const wave of [1, 2]) {
      await eventually(async () => (await stateOf()).arrivals).toEqual([]);
      if ((await stateOf()).wave < wave) await host.control("p1-start").tap();
      await eventually(async () => (await stateOf()).wave).toBeGreaterThanOrEqual(wave);
    }
    for (const _ of [2, 3]) await host.control("p1-speed").tap();
    for (const device of [host, guest]) await device.page.locator("dialog.result").waitFor();
  }

  const first = await sharedSetup();
  expect(first.perks).toBe(PERKS);
  await lose();
  await host.button("Retry wave no medal").tap();
  expect(await sharedSetup()).toMatchObject({ ...first, checkpoint: expect.any(Object) });
  await host.control("p1-start").tap();
  await eventually(async () => (await host.round<TowerState>()).state.hasStarted).toBe(true);
  await lose();
  await host.button("Retry").tap();
  expect(await sharedSetup()).toEqual(first);
});
