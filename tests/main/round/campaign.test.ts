/** Runs, retries from a wave, trials and upgrades, from a finished round to what is stored. */

import { beforeEach, expect, test, vi } from "vitest";
import { readLink, writeLink } from "../../../src/shared/formats/link.ts";
import { packConfig, unpackConfig } from "../../../src/shared/online/packed-config.ts";
import { PART_LENGTH } from "../../../src/shared/online/room-messages.ts";
import { loadDefinition } from "../../../src/worker/load-game.ts";
import { createSimulation } from "../../../src/worker/simulation.ts";
import { pinnedRounds } from "../../../tools/pinned-rounds.ts";
import { deviceStorage } from "../../fixtures/device-v1/load.ts";
import { campaignConfig, playOut } from "../../games/towers/played-rounds.ts";
import { accepted, builtInLevel } from "../../worker/rounds.ts";
import { newDevice, openTab, plant } from "../storage/device.ts";

const worker = createSimulation();
vi.mock("../../../src/main/input/device.ts", () => ({ latestDevice: () => "keyboard" }));
vi.mock("../../../src/main/simulation/client.ts", () => ({
  simulation: () => ({ call: async (ask) => ask(worker) }),
}));
vi.mock("../../../src/main/simulation/levels.ts", () => ({
  loadLevel: async (game, choice) =>
    builtInLevel(game, await loadDefinition(game, choice.mode), choice),
}));

beforeEach(() => {
  newDevice();
  vi.stubGlobal("SIMULATION_BUILD", "test");
});

const CARRY = { hearts: 4, score: 7000 };
const PERKS = "1000000000";
const LOSS = playOut(campaignConfig({ level: 2, carry: CARRY }), 3);

async function openCampaign() {
  const tab = await openTab();
  const { storeSave } = await import("../../../src/main/round/store-save.ts");
  let count = 0;
  return {
    ...tab,
    ...(await import("../../../src/main/round/prepare-round.ts")),
    ...(await import("../../../src/main/round/renew-round.ts")),
    /** Stores a round, and returns the one that then waits after it. */
    async store(save, following = undefined) {
      const { next } = await storeSave({ id: `round-${++count}` }, save, undefined, following);
      return next === undefined ? undefined : tab.findRound(next);
    },
    recordOf: (level: number) => tab.library.value.progress.find((one) => one.level === level),
    opens: (level: number, mode?: string) =>
      tab.isReached("towers", tab.library.value.progress, level, mode),
    buyUpgrade: () => tab.updateSettings({ gameOptions: { towers: { perks: PERKS } } }),
    waiting: () => tab.library.value.rounds.filter(({ shelf }) => shelf === "suspended"),
  };
}

test("a win from a wave opens the next level, and sets no best, medal or run score", async () => {
  const tab = await openCampaign();
  const checkpoint = await tab.store(LOSS);
  expect(checkpoint.status.checkpoint).toBeGreaterThanOrEqual(3);
  expect(tab.opens(3)).toBe(false);

  const retry = playOut(checkpoint.replay);
  const next = await tab.store(retry);
  expect(retry.result.score).toBeGreaterThan(0);
  expect(tab.opens(3)).toBe(true);
  expect(tab.recordOf(2)).toMatchObject({ won: true, score: 0, medals: [] });
  expect(tab.bestScore(tab.recordOf(2))).toBeUndefined();
  expect(tab.bestRounds(tab.library.value.rounds)).toEqual([]);
  expect(next.replay.setup.carry.score).toBe(CARRY.score);
  expect(next.replay.setup.carry.hearts).toBeLessThanOrEqual(checkpoint.status.lives[0]);
});

test("a round from a wave resumes and verifies exactly, from a link too", async () => {
  const tab = await openCampaign();
  const { replay, result } = playOut((await tab.store(LOSS)).replay);
  const shared = accepted(readLink(writeLink("https://example.org/", replay)));
  expect(accepted(await worker.verify(shared)).result).toEqual(result);

  const { session } = accepted(await worker.open({ kind: "watch", replay }));
  worker.seek(session, 500);
  const resumed = accepted(
    await worker.open({ kind: "resume", replay: worker.save(session).replay }),
  );
  expect(worker.inspect(resumed.session).state).toEqual(worker.inspect(session).state);
});

test("a room's loss leaves no checkpoint waiting", async () => {
  const tab = await openCampaign();
  expect(await tab.store(LOSS, { isOnline: true })).toBeUndefined();
});

test("an act is one run with a record of its own, and the next begins afresh", async () => {
  const tab = await openCampaign();
  let [config, total] = [campaignConfig({ level: 1 }), 0];
  for (const level of [1, 2, 3, 4]) {
    expect(config.setup).toMatchObject({ level, carry: { score: total } });
    const save = playOut(config);
    total += save.result.score;
    config = (await tab.store(save)).replay;
  }
  expect(tab.recordOf(4).highest).toEqual({ act: total });
  expect(config.setup.level).toBe(5);
  expect(config.setup.carry).toEqual({ hearts: 5, score: 0 });
});

test("a run that began part of the way through an act sets no record for it", async () => {
  const tab = await openCampaign();
  const last = await tab.store(playOut(campaignConfig({ level: 3 })));
  await tab.store(playOut(last.replay));
  expect(tab.recordOf(4)).toMatchObject({ won: true, highest: undefined });
});

test("a trial opens with its level's win, and leads only to a trial that is open", async () => {
  const tab = await openCampaign();
  const hasNext = () =>
    tab.hasNextLevel("towers", tab.library.value.progress, { level: 1, mode: "trial" });
  expect(tab.opens(1, "trial")).toBe(false);
  await tab.store(playOut(campaignConfig({ level: 1 })));
  expect([tab.opens(1, "trial"), tab.opens(2, "trial"), hasNext()]).toEqual([true, false, false]);
  await tab.store(playOut(campaignConfig({ level: 2 })));
  expect(hasNext()).toBe(true);
});

test("a trial's win leaves nothing waiting, and opens no level", async () => {
  const tab = await openCampaign();
  const trial = playOut(campaignConfig({ level: 4, mode: "trial" }));
  expect(await tab.store(trial)).toBeUndefined();
  expect(tab.recordOf(4)).toMatchObject({ mode: "trial", won: true, medals: ["trial"] });
  expect(tab.opens(5)).toBe(false);
});

test("a new upgrade reaches the waiting level and a retry, but not a retry from a wave", async () => {
  const tab = await openCampaign();
  const next = await tab.store(playOut(campaignConfig({ level: 1 })));
  const checkpoint = await tab.store(LOSS);
  tab.buyUpgrade();

  const { setup } = (await tab.renewRound("towers", next)).replay;
  expect(setup).toMatchObject({ perks: PERKS, carry: next.replay.setup.carry });
  expect((await tab.findRound(next.id)).replay.setup).toEqual(setup);
  const retry = await tab.renewConfig("towers", LOSS.replay);
  expect(retry.setup).toMatchObject({ perks: PERKS, carry: CARRY });
  expect(await tab.renewRound("towers", checkpoint)).toEqual(checkpoint);
});

test("a waiting level gives way to the same start with other upgrades", async () => {
  const tab = await openCampaign();
  const { carry } = (await tab.store(playOut(campaignConfig({ level: 1 })))).replay.setup;
  const upgraded = campaignConfig({ level: 2, carry, options: { perks: PERKS } });
  await tab.store(accepted(await worker.rebuild(upgraded)));
  expect(tab.waiting()).toMatchObject([{ id: "round-2" }]);
});

test("a demo's round has none of the player's upgrades", async () => {
  const tab = await openCampaign();
  await tab.store(playOut(campaignConfig({ level: 1 })));
  tab.buyUpgrade();
  const asked = { level: 1, difficulty: "normal", seats: LOSS.replay.seats };
  expect((await tab.prepareRound("towers", asked)).setup.perks).toBe(PERKS);
  expect((await tab.prepareRound("towers", { ...asked, options: {} })).setup.perks).toBeUndefined();
});

test("a released run that waits goes on under today's rules, into the second act", async () => {
  await plant(deviceStorage().indexedDB);
  const tab = await openCampaign();
  const { id } = tab.waiting().find(({ game, setup }) => game === "towers" && setup.level === 3);
  const released = await tab.findRound(id);
  const { rules, carry, difficulty } = released.replay.setup;
  const { replay } = await tab.renewRound("towers", released);
  expect([rules, replay.setup.rules]).toEqual([1, 2]);
  expect(replay.setup).toMatchObject({ level: 3, carry, difficulty });

  expect(tab.opens(5)).toBe(false);
  const won = { game: "towers", difficulty, level: 4, won: true, score: 1, medals: [] };
  await plant({
    [`progress/towers//${difficulty}/4`]: { format: "pocket-arcade-progress", version: 1, ...won },
  });
  const later = await openCampaign();
  expect([later.opens(5), later.opens(6), later.opens(4, "trial")]).toEqual([true, false, true]);
});

test("a released loss can be retried from its wave", async () => {
  const tab = await openCampaign();
  const { replay } = pinnedRounds("towers").find(
    ({ replay: { setup }, result }) =>
      setup.rules === 1 && !setup.mode && result?.outcome === "lost" && result.details.waves > 1,
  );
  const loss = accepted(await worker.verify(replay));
  const checkpoint = await tab.store(loss);
  expect(checkpoint.status.checkpoint).toBe(loss.result.details.waves);
  const retry = playOut(checkpoint.replay);
  expect(accepted(await worker.verify(retry.replay)).result).toMatchObject({ medals: [] });
});

test("the last wave of all, for four with every upgrade, crosses a room in one message", async () => {
  const config = campaignConfig({ level: 20, players: 4, options: { perks: "3333333333" } });
  const lastWave = config.setup.map.waves.length;
  const { changes } = playOut(config, lastWave).result.retry;
  expect(changes.checkpoint.wave).toBe(lastWave);
  const { replay } = accepted(
    await worker.rebuild({ ...config, setup: { ...config.setup, ...changes } }),
  );
  const packed = accepted(packConfig(replay));
  expect(packed.length).toBeLessThanOrEqual(PART_LENGTH);
  expect(accepted(unpackConfig(packed)).setup).toEqual(replay.setup);
});
