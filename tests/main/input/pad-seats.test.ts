import { expect, test } from "vitest";
import { PadSeats } from "../../../src/main/input/pad-seats.ts";

/** Each moment lists the models by index, with "-" for a gap. Returns the seats at each. */
function seatsAt(...moments: string[]): string[] {
  const seats = new PadSeats();
  return moments.map((models) => {
    const pads = [...models].map((id, index) => ({ id, index })).filter(({ id }) => id !== "-");
    return seats.assign(pads).join("");
  });
}

test.each(["ab", "aa"])("of pads %s, the second keeps its seat while the first sleeps", (both) => {
  expect(seatsAt(both, `-${both[1]}`, both)).toEqual(["01", "1", "01"]);
});

test("a pad that returns under another index gets its own seat back", () => {
  expect(seatsAt("ab", "", "b", "ba")).toEqual(["01", "", "1", "10"]);
  expect(seatsAt("aa", "-a", "-aa")).toEqual(["01", "1", "10"]);
});

test("a newcomer leaves a sleeping pad's seat alone while another is free", () => {
  expect(seatsAt("a", "", "b", "ba")).toEqual(["0", "", "1", "10"]);
});

test("a fifth pad replaces the one that has gone, and shares the seat if that returns", () => {
  expect(seatsAt("abcd", "abc", "abce", "abced")).toEqual(["0123", "012", "0123", "01233"]);
  expect(seatsAt("abcd", "-bcd", "ebcd")).toEqual(["0123", "123", "0123"]);
});
