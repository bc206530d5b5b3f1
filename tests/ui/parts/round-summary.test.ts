import { expect, test } from "vitest";
import { summaryOf } from "../../../src/ui/parts/round-summary.ts";
import orchard from "../../games/muncher/fixtures/muncher-rules-1-orchard.json";

test("a save names its difficulty, unless its mode has none", () => {
  const savedIn = (mode) => ({ ...orchard, setup: { ...orchard.setup, mode, difficulty: "easy" } });
  expect(summaryOf(savedIn("daily"))).toContain(" · Easy · ");
  const race = savedIn("orchard");
  const people = race.seats.map(() => ({ name: "", computer: false }));
  const alone = { ...race, seats: people.slice(0, 1), setup: { ...race.setup, players: 1 } };
  expect(summaryOf(alone)).not.toContain("Easy");
  expect(summaryOf({ ...race, seats: people })).not.toContain("Easy");
  expect(summaryOf(race), "as the computers' strength").toContain(" · Easy · ");
});
