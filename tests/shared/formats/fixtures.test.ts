/** Whatever any release has stored or shared still opens, and its replays still play out. */

import { existsSync, readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { PlaybackSession } from "../../../src/worker/core/playback-session.ts";
import { findDefinition } from "../../../src/worker/load-game.ts";
import { accepted, problemsOf, range } from "../../worker/rounds.ts";
import { fixtureFile, fixtureName, STORED_KINDS } from "./stored-kinds.ts";

/** The fixture's JSON, read without the code under test. */
function storedData(text: string): unknown {
  const packed = /\?data=(.*)/.exec(text)?.[1];
  return JSON.parse(packed ? inflateRawSync(Buffer.from(packed, "base64url")).toString() : text);
}

/** Values that a migration spells out, and what each must become. */
const RESPELLED = { pair: ["person", "person"] };

/** The values in some data, wherever they lie, so that a migration may move or rename fields. */
function valuesIn(data: unknown): unknown[] {
  if (typeof data === "string" && Object.hasOwn(RESPELLED, data)) return RESPELLED[data];
  if (data === null || typeof data !== "object") return [data];
  return Object.entries(data).flatMap(([key, inner]) =>
    key === "version" || key === "checksum" ? [] : valuesIn(inner),
  );
}

const cases = Object.entries(STORED_KINDS).flatMap(([kind, { version, open }]) =>
  range(version, 1).map((each) => ({ name: fixtureName(kind, each), open })),
);

describe.each(cases)("$name", ({ name, open }) => {
  const read = () => readFileSync(fixtureFile(name), "utf8");

  test("exists", () => {
    expect(existsSync(fixtureFile(name)), "run npx tsx tests/fixtures/make.ts").toBe(true);
  });

  test("opens with none of its values lost", () => {
    const kept = valuesIn(open(read()).data);
    const lost = valuesIn(storedData(read())).filter((value) => {
      const index = kept.indexOf(value);
      if (index >= 0) kept.splice(index, 1);
      return index < 0;
    });
    expect(lost).toEqual([]);
  });

  test("holds only replays that verify", async () => {
    for (const replay of open(read()).replays) {
      const game = accepted(await findDefinition(replay));
      expect(problemsOf(PlaybackSession.open(game, replay))).toEqual([]);
    }
  });
});

test("every format that the code defines is a kind with fixtures", () => {
  const modules = import.meta.glob<object>("../../../src/shared/formats/*.ts", { eager: true });
  const exported = Object.values(modules).flatMap((module) => Object.values(module));
  const names = exported.filter((value) => value?.migrations).map(({ name }) => name);
  expect(names).not.toEqual([]);
  expect(Object.keys(STORED_KINDS)).toEqual(expect.arrayContaining(names));
});
