/**
 * Rounds recorded under each released version of each game's rules still play out as they did.
 * `pocket-arcade demo GAME --level N --out FILE` records one.
 */

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readFile } from "../../src/shared/formats/file.ts";
import { REPLAY } from "../../src/shared/formats/replay.ts";
import { GAME_IDS } from "../../src/shared/games/registry.ts";
import { readRecording } from "../../src/worker/core/recording.ts";
import { verify } from "../../src/worker/core/verify.ts";
import { DEFINITIONS } from "../../src/worker/games/registry.ts";
import { accepted, problemsOf, range } from "./rounds.ts";

const FOLDER = new URL("../fixtures/rules/", import.meta.url);

const stored = readdirSync(FOLDER).map((name) => ({
  name,
  replay: accepted(readFile(REPLAY, readFileSync(new URL(name, FOLDER), "utf8"))),
}));

test.each(stored)("$name plays out as it was recorded", async ({ replay }) => {
  const claim = accepted(readRecording(await DEFINITIONS[replay.game](), replay));
  expect(problemsOf(verify(claim))).toEqual([]);
});

test.each(GAME_IDS)("%s has a stored round for every version of its rules", async (id) => {
  const { rulesVersion } = await DEFINITIONS[id]();
  const versions = stored.flatMap(({ replay }) => (replay.game === id ? [replay.setup.rules] : []));
  expect(versions).toEqual(expect.arrayContaining(range(rulesVersion, 1)));
});
