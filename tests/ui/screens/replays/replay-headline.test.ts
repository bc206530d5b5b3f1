import { expect, test } from "vitest";
import { listingOf } from "../../../../src/main/storage/list-round.ts";
import { headlineOf } from "../../../../src/ui/screens/replays/replay-headline.ts";
import { createSimulation } from "../../../../src/worker/simulation.ts";
import { pinnedRounds } from "../../../../tools/pinned-rounds.ts";
import { accepted } from "../../../worker/rounds.ts";

const matches = pinnedRounds("arena").filter(({ replay, result }) => replay.setup.mode && result);

test("the pinned matches include a draw, and one that the first player did not win", () => {
  const firsts = matches.map(({ replay, result }) => ({
    players: replay.setup.players,
    tanks: result.details.standings.filter(({ place }) => place === 1).map(({ tank }) => tank),
  }));
  expect(firsts.some(({ tanks }) => tanks.length > 1)).toBe(true);
  expect(firsts.some(({ tanks, players }) => players > 0 && tanks[0] > 0)).toBe(true);
});

test.each(matches)("a match is listed by who came first: $name", async ({ replay, result }) => {
  const { status } = accepted(await createSimulation().verify(replay));
  const [first, second] = result.details.standings;
  const ending =
    second?.place === 1 ? "A draw" : `\u2068${replay.setup.names[first.tank]}\u2069 won`;
  const listing = listingOf({ id: "match", shelf: "played", savedAt: 1, replay, status });
  expect(headlineOf(listing)).toBe(
    `${replay.setup.mode === "drive" ? "Drive" : "Match"} · ${ending}`,
  );
});
