import { expect, test } from "vitest";
import { createAutopilot } from "../../../../src/games/muncher/rules/autopilot/autopilot.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import type { HuntState } from "../../../../src/games/muncher/rules/state.ts";
import { range } from "../../../worker/rounds.ts";
import { playContest } from "./contests.ts";
import { orchard, Scene } from "./scene.ts";

test.each(range(6, 1))("the autopilot clears maze %i", (level) => {
  expect(new Scene({ level }, level).autoplay().result?.outcome).toBe("won");
});

test("it plays the perfect Orchard round", () => {
  expect(orchard().autoplay().result?.lowest.steps).toBe(150);
});

test("two of them share a maze's seeds", () => {
  const { result } = new Scene({ players: 2 }).autoplay();
  expect(result?.outcome).toBe("won");
  for (const { food } of result?.details.players ?? []) expect(food).toBeGreaterThan(35);
});

test.each(["hunt", "orchard"] as const)(
  "a seed repeats a contest, and another differs (%s)",
  (mode) => {
    const play = (seed: number) => playContest(mode, ["easy", "easy"], seed).standings;
    const first = play(1);
    expect(play(1)).toEqual(first);
    expect(play(6)).not.toEqual(first);
  },
);

test.each([
  ["Pip", 0, 300],
  ["a fox", 1, 500],
])("started in the middle of a hunt's turn, it scores as %s", (_, seat, points) => {
  const scene = new Scene<HuntState>({ mode: "hunt", players: 4 }).play(500);
  const pilot = createAutopilot(scene.state.setup, seat);
  while (scene.state.phase !== "turn-over") {
    const actions = pilot.act(muncher.snapshot(scene.state));
    scene.play(1, ...range(4).map((each) => (each === seat ? actions : [])));
  }
  const { food = 0, catches = 0 } = scene.state.hunt.tallies[seat] ?? {};
  expect(food * 10 + catches * 500).toBeGreaterThanOrEqual(points);
});
