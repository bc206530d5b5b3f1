import fc from "fast-check";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../../src/games/registry.ts";
import { PARTY_SEATS } from "../../../src/shared/party.ts";
import { DIFFICULTIES, MAX_SEED } from "../../../src/shared/round.ts";
import {
  addressesAbove,
  gameAddress,
  parseAddress,
  playAddress,
  roundAddress,
} from "../../../src/ui/routing/addresses.ts";

function playOf(query: string) {
  const route = parseAddress(`#/tanks/play?${query}`);
  return route.screen === "play" ? route.play : undefined;
}

test.each(GAME_IDS)("the public addresses lead to the menu and to a round of %s", (game) => {
  expect(parseAddress(`#/${game}`)).toEqual({ screen: "menu", game });
  expect(parseAddress(`#/${game}/play?level=3&players=2&seed=7&difficulty=hard&mode=a`)).toEqual({
    screen: "play",
    game,
    play: { level: 3, party: ["person", "person"], seed: 7, difficulty: "hard", mode: "a" },
  });
});

test("every parameter of a round is optional, and nonsense counts as missing", () => {
  for (const query of ["", "level=&seed=&mode=", "players=9&seed=-1&difficulty=unfair&other=1"]) {
    expect(playOf(query)).toEqual({ level: 1, party: ["person"], difficulty: "normal" });
  }
});

test.each([
  ["players=4", "person,person,person,person"],
  ["partner=computer", "person,computer"],
  ["players=1&partner=computer", "person,computer"],
  ["players=3&partner=computer", "person,computer,computer"],
  ["players=2&seats=hard,person,computer", "hard,person,computer"],
  ["seats=person,+easy,cat,person,person", "person,easy,person"],
  ["players=2&seats=hard,hard", "person,person"],
])("“%s” seats %s", (query, party) => {
  expect(playOf(query)?.party.join()).toBe(party);
});

test("zero is a seed, and a seed that is too large wraps round", () => {
  expect(playOf("seed=0")?.seed).toBe(0);
  expect(playOf(`seed=${MAX_SEED + 8}`)?.seed).toBe(7);
});

test.each(["", "#", "#/", "#/chess/play", "#/constructor", "#/__proto__", "#/%"])(
  "%j leads to the arcade",
  (address) => expect(parseAddress(address)).toEqual({ screen: "home" }),
);

test("a page that a game lacks leads to its menu", () => {
  expect(parseAddress("#/tanks/cheats")).toEqual({ screen: "menu", game: "tanks" });
});

test("an address that the app writes is read back as it was meant", () => {
  const plays = fc.record({
    level: fc.integer({ min: 0, max: 99 }),
    party: fc
      .array(fc.constantFrom(...PARTY_SEATS), { maxLength: 4 })
      .filter((party) => party.includes("person")),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    mode: fc.option(fc.string({ minLength: 1 }), { nil: undefined }),
  });
  fc.assert(
    fc.property(plays, (play) => {
      const route = parseAddress(playAddress("tanks", play));
      expect(route).toEqual({ screen: "play", game: "tanks", play });
    }),
    { seed: 1 },
  );
  expect(parseAddress(gameAddress("tanks", "levels"))).toEqual({ screen: "levels", game: "tanks" });
  expect(parseAddress(roundAddress("tanks", "watch", "a-1"))).toMatchObject({ round: "a-1" });
});

test.each([
  ["#/", []],
  ["#/settings", ["#/"]],
  ["#/replay?data=abc", ["#/"]],
  ["#/tanks", ["#/"]],
  ["#/tanks/settings", ["#/", "#/tanks"]],
  ["#/tanks/play?level=2", ["#/", "#/tanks"]],
])("the screens above %s are %j", (address, above) => {
  expect(addressesAbove(parseAddress(address))).toEqual(above);
});
