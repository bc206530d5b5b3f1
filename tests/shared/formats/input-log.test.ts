import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeDigits } from "../../../src/shared/formats/digits.ts";
import { InputLog } from "../../../src/shared/formats/input-log.ts";
import { range } from "../../worker/rounds.ts";

const lists = fc.array(fc.constantFrom([], ["up"], ["up", "fire"], [["build", 3, 4]]), {
  maxLength: 80,
});

function tapeOf(played) {
  const inputLog = new InputLog();
  for (const list of played) inputLog.append(list);
  return inputLog;
}

test("any first part of an input log reads back as it was played", () => {
  const property = fc.property(lists, fc.nat(), (played, cut) => {
    const ticks = cut % (played.length + 1);
    const copy = InputLog.read(tapeOf(played).write(ticks), ticks);
    expect(range(ticks).map((tick) => copy.at(tick))).toEqual(played.slice(0, ticks));
  });
  fc.assert(property, { seed: 1 });
});

test("a list that is held is stored once", () => {
  const track = tapeOf(Array(1000).fill(["up"])).write(1000);
  expect(track).toEqual({ lists: [["up"]], runs: encodeDigits([0, 1000]) });
});

test("past its end an input log holds no actions", () => {
  expect(tapeOf([["up"]]).at(1)).toEqual([]);
});

test.each([
  ["too short", encodeDigits([0, 4])],
  ["too long", encodeDigits([0, 6])],
  ["cut off in a pair", encodeDigits([0, 5, 0])],
  ["naming a list that is not there", encodeDigits([1, 5])],
  ["with an empty run", encodeDigits([0, 0, 0, 5])],
  ["not in digits", "?!"],
])("a track %s is refused", (_, runs) => {
  expect(InputLog.read({ lists: [["up"]], runs }, 5)).toBeNull();
});
