import { expect, test } from "vitest";
import { winnerOf } from "../../../../src/games/arena/ui/podium.tsx";
import { portraitAddress } from "../../../../src/games/arena/ui/portraits.ts";
import { bannerOf, headlineOf } from "../../../../src/games/arena/ui/result.tsx";

const setup = {
  map: { lesson: 0 },
  players: 1,
  names: ["Ann", "Bo", "Ace"],
  looks: ["telly", "pilot", "ace"],
};

function resultOf(order: number[], places = [1, 2, 3]) {
  const standings = order.map((tank, step) => ({ tank, place: places[step] }));
  const props = { setup, details: { standings } };
  return { headline: headlineOf(props), cup: winnerOf(bannerOf(props).props.placings) };
}

test.each([
  ["Ann", "telly", [0, 1, 2]],
  ["Bo", "pilot", [1, 0, 2]],
  ["Ace", "ace", [2, 1, 0]],
])("when %s wins, the cup is with the %s robot", (name, look, order) => {
  const { headline, cup } = resultOf(order);
  expect(headline).toContain(name);
  expect(cup).toEqual({ place: 1, picture: portraitAddress(look) });
});

test("in a draw nobody has the cup", () => {
  expect(resultOf([0, 1, 2], [1, 1, 3])).toEqual({ headline: "A draw", cup: undefined });
});

test.each([
  ["wins", [1, 0, 2]],
  ["is the best driver", [2, 1, 0]],
])("of several drivers the first %s, and the podium is the drivers' own", (words, order) => {
  const props = {
    setup: { ...setup, players: 2 },
    details: { standings: order.map((tank, step) => ({ tank, place: step + 1 })) },
    standings: [{ place: 2 }, { place: 1 }],
  };
  expect(headlineOf(props)).toBe(`\u2068Bo\u2069 ${words}`);
  expect(bannerOf(props)).toBeUndefined();
});
