/** The files that a bank becomes, and their size. */

import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { buildBank, loadBanks } from "../../../tools/audio/banks.ts";
import { pulses, sustained } from "../../../tools/audio/compose.ts";
import { struck } from "../../../tools/audio/instrument.ts";
import { BUDGETS as DOWNLOADS } from "../../../tools/bench/parts/weights.ts";
import { PROFILES } from "../../games/profiles.ts";

const banks = await loadBanks();

test("a bank becomes one MP3 for each sound, and an index of kinds and loops", async () => {
  const stroke = [{ wave: "noise", envelope: struck(0.1) }] as const;
  const hum = sustained(
    { seconds: 0.9, loudness: -30 },
    pulses(stroke, { seconds: 0.9, count: 9 }),
  );
  const files = await buildBank({ hum, knock: { ...hum, kind: "one-shot" } });
  expect(Object.keys(files)).toEqual(["hum.mp3", "knock.mp3", "index.json"]);
  const index = JSON.parse(String(files["index.json"]));
  expect(index.knock).toEqual({ kind: "one-shot" });
  expect(index.hum.kind).toBe("sustained");
  expect(index.hum.loop[1] - index.hum.loop[0]).toBeCloseTo(0.9, 6);
});

const BUDGETS = {
  arcade: 36_000,
  online: 40_000,
  ...Object.fromEntries(Object.entries(PROFILES).map(([id, { audioBytes }]) => [id, audioBytes])),
};

test("every bank has a budget, and together they fit the download budget", () => {
  expect(Object.keys(BUDGETS)).toEqual(Object.keys(banks));
  expect(Object.values(BUDGETS).reduce((sum, bytes) => sum + bytes)).toBeLessThan(
    DOWNLOADS.audio.limit * 1000,
  );
});

test.each(Object.entries(BUDGETS))("the %s bank, as built, fits in %i bytes", (name, budget) => {
  const folder = new URL(`../../../generated/audio/${name}/`, import.meta.url);
  const sizes = readdirSync(folder).map((file) => statSync(new URL(file, folder)).size);
  expect(sizes.reduce((bytes, size) => bytes + size)).toBeLessThanOrEqual(budget);
});
