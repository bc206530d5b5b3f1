import { expect, test, vi } from "vitest";
import { dailyLevel } from "../../../../src/games/modes.ts";
import { GAME_IDS, type GameId } from "../../../../src/games/registry.ts";
import { parseRoomCode } from "../../../../src/shared/online/room-code.ts";
import { addressesAbove, parseAddress } from "../../../../src/ui/routing/addresses.ts";
import { describeCodeProblem } from "../../../../src/ui/screens/online/code-problem.ts";
import { parseHosting } from "../../../../src/ui/screens/online/room-addresses.ts";

vi.mock("../../../../src/main/round/prepare-round.ts", () => ({ randomSeed: () => 0 }));

const hosting = (game: GameId, query = "") => parseHosting(game, new URLSearchParams(query));

test("Back from a room leads to its game's menu, or home for a guest", () => {
  expect(addressesAbove(parseAddress("#/tanks/host?level=1"))).toEqual(["#/", "#/tanks"]);
  expect(addressesAbove(parseAddress("#/join/ACDEFH?as=screen"))).toEqual(["#/"]);
});

test("a room takes the parameters of play", () => {
  expect(hosting("towers", "level=2&seed=7&difficulty=hard&mode=endless").plan).toEqual({
    game: "towers",
    level: 2,
    seed: 7,
    difficulty: "hard",
    mode: "endless",
  });
  expect(hosting("tanks", "mode=custom&map=a").plan.extra).toEqual({ map: "a" });
  expect(hosting("tanks", "players=1&partner=computer").party).toEqual(["person", "computer"]);
});

test.each([
  ["", 2],
  ["players=1", 1],
  ["players=4", 4],
  ["players=99", 2],
  ["players=0", 2],
  ["players=x", 2],
])("“%s” gives %i seats", (query, seats) => {
  for (const game of GAME_IDS) expect(hosting(game, query).party).toHaveLength(seats);
});

test("a mode with no people gives way to the first that has some", () => {
  for (const query of ["", "level=3", "mode=match"])
    expect(hosting("arena", query).plan.mode).toBe("drive");
  expect(hosting("tanks", "mode=nonsense").plan.mode).toBeUndefined();
});

test("a room's level and difficulty are ones that exist", () => {
  expect(hosting("tanks", "level=x&seed=21").plan.level).toBe(2);
  expect(hosting("muncher", "mode=orchard&difficulty=hard").plan.difficulty).toBe("hard");
  const before = dailyLevel(Date.now());
  expect(hosting("muncher", "mode=daily").plan.level).toBeGreaterThanOrEqual(before);
});

test.each([
  ["", "A code has 6 letters and digits, and this has 0."],
  ["acd - ef", "A code has 6 letters and digits, and this has 5."],
  ["AC0 0Ib", "No code has 0, I or B in it. Look at it again."],
  ["АСДФ34", "A code has only Latin letters, with no accents. Switch the keyboard to English."],
  ["https://example.org/#/tanks", "That link does not lead to a room."],
])("“%s” cannot be a code: %s", (typed, sentence) => {
  expect(describeCodeProblem(typed)).toBe(sentence);
});

test.each([
  ["АСЕНКМ", "ACEHKM"],
  ["ртх-уј4", "PTXYJ4"],
])("the Cyrillic %s is the code %s, which it looks like", (typed, code) => {
  expect(parseRoomCode(typed)).toBe(code);
});
