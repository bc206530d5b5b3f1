import { expect, test } from "vitest";
import { readStock, writesBetween } from "../../../src/main/storage/holdings.ts";
import { withoutRound, withProgress, withRound } from "../../../src/main/storage/shelves.ts";
import { roundToDocument } from "../../../src/shared/formats/saved-round.ts";
import { NOTHING, record, round } from "./samples.ts";

const EMPTY = readStock(new Map());
const one = round("one", "suspended", 1);
const two = round("two", "played", 2);

function stockWith(document: unknown) {
  return readStock(new Map([["round/one", document]]));
}

test("what is written is read back, with the newest round first", () => {
  const documents = writesBetween(
    EMPTY,
    { rounds: [one, two], progress: [record()], works: [] },
    0,
  );
  expect(readStock(documents)).toEqual({
    ...EMPTY,
    rounds: [two, one],
    progress: [record()],
    works: [],
  });
});

test("only what has changed is written", () => {
  const before = readStock(
    writesBetween(EMPTY, { rounds: [one, two], progress: [record()], works: [] }, 0),
  );
  expect(writesBetween(before, before, 0).size).toBe(0);
  expect([...writesBetween(before, withoutRound(before, "one"), 0)]).toEqual([
    ["round/one", undefined],
  ]);
  expect([...writesBetween(before, withProgress(before, record({ score: 5 })), 0)]).toEqual([
    ["progress/tanks//normal/1", expect.objectContaining({ score: 5 })],
  ]);
});

test.each([null, 7, "text", [], {}, { ...roundToDocument(one), replay: {} }])(
  "a damaged record is listed as unreadable, and is set aside when it is in the way: %j",
  (document) => {
    const before = stockWith(document);
    expect(before).toEqual({
      ...NOTHING,
      unreadable: new Map([["round/one", { document, isNewer: false }]]),
    });
    expect([...writesBetween(before, withRound(before, two), 5).keys()]).toEqual(["round/two"]);
    expect(Object.fromEntries(writesBetween(before, withRound(before, one), 5))).toEqual({
      "round/one": roundToDocument(one),
      "damaged/5/round/one": document,
    });
  },
);

test("a record from a newer version is never written over, even if only its replay is newer", () => {
  const document = roundToDocument(one);
  const replay = { ...(document.replay as object), version: 99 };
  for (const changes of [{ version: 99 }, { replay }]) {
    const before = stockWith({ ...document, ...changes });
    expect(before.unreadable.get("round/one")?.isNewer).toBe(true);
    expect(writesBetween(before, withRound(before, one), 0).size).toBe(0);
  }
});
