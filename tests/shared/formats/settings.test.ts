import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadDocument } from "../../../src/shared/formats/format.ts";
import { SETTINGS } from "../../../src/shared/formats/settings.ts";
import { accepted } from "../../worker/rounds.ts";
import { fixtureFile } from "./stored-kinds.ts";

const released = JSON.parse(readFileSync(fixtureFile("settings-v1.json"), "utf8"));
const open = (changes) => accepted(loadDocument(SETTINGS, { ...released, ...changes }));

test.each([
  ["solo", ["person"]],
  ["pair", ["person", "person"]],
  ["partner", ["person", "computer"]],
])("version 1's party %s becomes a list of seats", (party, seats) => {
  expect(open({ party }).party).toEqual(seats);
});

test("keys that version 1 had bound stay, and no new player gets one of them", () => {
  const taken = [..."IKJLMUTGFHVR"].map((letter) => [`Key${letter}`]);
  const keys = Object.fromEntries(
    Object.keys(released.keys).map((name, index) => [name, taken[index] ?? ["KeyP"]]),
  );
  const migrated = open({ keys }).keys;
  expect(migrated).toMatchObject(keys);
  const all = Object.values(migrated).flat();
  expect(new Set(all).size).toBe(all.length);
  expect(Object.values(migrated).filter((codes) => codes.length > 0)).toHaveLength(25);
});
