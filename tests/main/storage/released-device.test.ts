/** All that version 1 of the formats left on a used device opens whole. */

import { expect, test } from "vitest";
import { withoutSavedState } from "../../../src/shared/formats/saved-round.ts";
import { createSimulation } from "../../../src/worker/simulation.ts";
import { deviceBackup, deviceStorage } from "../../fixtures/device-v1/load.ts";
import { accepted } from "../../worker/rounds.ts";
import { newDevice, openTab, plant, storedDocuments } from "./device.ts";

const released = deviceStorage();
const fieldsOf = ({ format: _format, version: _version, ...fields }) => fields;
const documentsOf = (kind: string) =>
  Object.values(released.indexedDB)
    .filter((document) => document?.format === `pocket-arcade-${kind}` && document.version === 1)
    .map(fieldsOf);
const ROUNDS = documentsOf("round").filter(({ id }) => id && id !== "torn");

async function usedDevice() {
  newDevice();
  await plant(released.indexedDB);
  Object.assign(localStorage, released.localStorage);
  return openTab();
}

async function expectEverything(tab) {
  const { rounds, progress } = tab.library.value;
  expect(rounds).toHaveLength(ROUNDS.length);
  for (const { replay, ...round } of ROUNDS.map(({ shortcut: _shortcut, ...round }) => round)) {
    expect(withoutSavedState(await tab.findRound(round.id))).toEqual({
      ...round,
      replay: fieldsOf(replay),
    });
  }
  const flat = progress.map(({ lowest, totals, ...record }) => ({
    ...record,
    ...lowest,
    ...totals,
  }));
  expect(flat).toEqual(expect.arrayContaining(documentsOf("progress")));
  const chosen = fieldsOf(JSON.parse(released.localStorage["pocket-arcade.settings"]));
  const newcomer = { nickname: "", autoFire: false };
  expect(chosen.party).toBe("solo");
  expect(tab.settings.value).toEqual({
    ...chosen,
    party: ["person"],
    players: [...chosen.players, newcomer, newcomer],
    keys: expect.objectContaining(chosen.keys),
    tallyFrom: 0,
  });
}

test("its storage opens, and no document is changed by opening", async () => {
  const tab = await usedDevice();
  await expectEverything(tab);
  expect(await storedDocuments()).toMatchObject(released.indexedDB);
  const userFiles = await tab.refreshUserFiles();
  expect(userFiles).toHaveLength(7);
  expect(userFiles[0].text, "the draft that was waiting").toContain("this.fire();");
});

test("its backup, which holds a deeply nested replay, loads on a new device", async () => {
  newDevice();
  const tab = await openTab();
  await tab.importBackup(new File([deviceBackup()], "backup.json"));
  await expectEverything(tab);
  expect(tab.library.value.userFiles).toHaveLength(7);
});

test("its backup adds no round and no record to the device itself", async () => {
  const tab = await usedDevice();
  await tab.importBackup(new File([deviceBackup()], "backup.json"));
  await expectEverything(tab);
  expect(tab.offeredSettings.value).toBeNull();
});

test.each(ROUNDS)("round $id verifies, and has a status for its row", async ({ replay }) => {
  const { status, replay: kept } = accepted(await createSimulation().verify(fieldsOf(replay)));
  expect(status.scores.every(Number.isInteger)).toBe(true);
  expect(JSON.stringify(kept.setup), "unknown fields are not kept").not.toContain("[[[[");
  expect(kept).toMatchObject({ ticks: replay.ticks, checkpoints: replay.checkpoints });
});
