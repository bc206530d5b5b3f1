/** What is written reads back the same, whatever the names in it. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { accept } from "../../../src/shared/checked.ts";
import { readBackup, writeBackup } from "../../../src/shared/formats/backup.ts";
import { decodeDigits, encodeDigits } from "../../../src/shared/formats/digits.ts";
import { readFile, writeFile } from "../../../src/shared/formats/file.ts";
import { loadDocument, toDocument } from "../../../src/shared/formats/format.ts";
import { readLink, writeLink } from "../../../src/shared/formats/link.ts";
import { mergeProgress } from "../../../src/shared/formats/merge-progress.ts";
import { PROGRESS } from "../../../src/shared/formats/progress.ts";
import { REPLAY } from "../../../src/shared/formats/replay.ts";
import { loadRound, roundToDocument } from "../../../src/shared/formats/saved-round.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "../../../src/shared/formats/settings.ts";
import { MAX_NICKNAME_LENGTH } from "../../../src/shared/round.ts";
import { edited, sealed } from "./documents.ts";
import { backup, progress, replay, round, SITE, settings } from "./samples.ts";

const stored = (document: object) => JSON.parse(JSON.stringify(document));

test("settings come back as they were stored", () => {
  for (const value of [settings, DEFAULT_SETTINGS]) {
    expect(loadDocument(SETTINGS, stored(toDocument(SETTINGS, value)))).toEqual(accept(value));
  }
});

test("progress comes back as it was stored", () => {
  expect(loadDocument(PROGRESS, stored(toDocument(PROGRESS, progress)))).toEqual(accept(progress));
});

test("merged progress keeps the best of both, in either order", () => {
  const other = { ...progress, won: true, score: 9000, medals: ["unscathed"] };
  for (const merged of [mergeProgress(progress, other), mergeProgress(other, progress)]) {
    expect(merged).toMatchObject({ won: true, score: 9000 });
    expect(merged.medals.toSorted()).toEqual(["fortress", "unscathed", "victory"]);
  }
});

test("the score of a level that was only lost gives way to a win's, in either order", () => {
  const lost = { ...progress, won: false, score: 9000 };
  for (const merged of [mergeProgress(progress, lost), mergeProgress(lost, progress)]) {
    expect(merged).toMatchObject({ won: true, score: progress.score });
  }
  expect(mergeProgress(lost, { ...lost, score: 0 }).score).toBe(9000);
});

test("a round keeps its saved state on the device, and loses it in a backup", () => {
  const suspended = { ...round, savedState: { build: "abc", data: new Uint8Array([1, 2]) } };
  expect(loadRound(structuredClone(roundToDocument(suspended)))).toEqual(accept(suspended));
  expect(readBackup(writeBackup({ ...backup, rounds: [suspended] }))).toEqual(accept(backup));
});

test("a saved state put into a backup file is dropped", () => {
  const rounds = [roundToDocument({ ...round, savedState: { build: "abc", data: 1 } })];
  expect(readBackup(sealed(edited(writeBackup(backup), { rounds })))).toEqual(accept(backup));
});

test("any list of numbers of up to 30 bits survives as digits", () => {
  const lists = fc.array(fc.nat(2 ** 30 - 1));
  const property = fc.property(lists, (numbers) => {
    expect(decodeDigits(encodeDigits(numbers))).toEqual(numbers);
  });
  fc.assert(property, { seed: 1 });
});

test.each(["g", "A!", "A A", "ggggggA"])("%j is not a list of numbers", (text) => {
  expect(decodeDigits(text)).toBeNull();
});

function expectNameToSurvive(name: string): void {
  const named = { ...replay, seats: replay.seats.map((seat) => ({ ...seat, name })) };
  const whole = { ...backup, rounds: [{ ...round, replay: named }] };
  const onDisk = (text: string) => Buffer.from(text).toString();
  expect(readFile(REPLAY, onDisk(writeFile(REPLAY, named)))).toEqual(accept(named));
  expect(readLink(writeLink(SITE, named) ?? "")).toEqual(accept(named));
  expect(readBackup(onDisk(writeBackup(whole)))).toEqual(accept(whole));
}

test.each([
  "Ann",
  "</script><b>&lt;",
  `"'\\\n\u0000`,
  "#/replay?data=",
  "Nguyễn Ånh",
  "e\u0301",
  "小明",
  "\u202bمريم",
  "देवी",
  "👩‍👩‍👧",
  "\ud83d",
  "\ufeff ",
])("the name %j survives in a file, a link and a backup", expectNameToSurvive);

test("any name survives in a file, a link and a backup", () => {
  const names = fc.string({ unit: "binary", maxLength: MAX_NICKNAME_LENGTH / 2 });
  fc.assert(fc.property(names, expectNameToSurvive), { seed: 1, numRuns: 50 });
});

test("a record in format 1 keeps its figures, as lowest values and totals", () => {
  const { lowest: _lowest, totals: _totals, ...common } = progress;
  const stored = {
    ...toDocument(PROGRESS, common),
    version: 1,
    seconds: 9.5,
    steps: 150,
    deaths: 3,
  };
  expect(loadDocument(PROGRESS, stored)).toEqual(
    accept({ ...common, lowest: { seconds: 9.5, steps: 150 }, totals: { deaths: 3 } }),
  );
});
