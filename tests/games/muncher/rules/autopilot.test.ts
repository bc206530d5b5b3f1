import { expect, test } from "vitest";
import { range } from "../../../worker/rounds.ts";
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
