import { afterEach, expect, test, vi } from "vitest";
import { createBattleMix } from "../../../../src/games/towers/view/battle-mix.ts";

const SECONDS = 0.3;

afterEach(() => vi.restoreAllMocks());

/** The gains of one effect that is asked for at a steady rate for ten seconds. */
function gainsAt(timesASecond: number, name: string): number[] {
  const mix = createBattleMix();
  const clock = vi.spyOn(performance, "now");
  return Array.from({ length: 10 * timesASecond }, (_, index) => {
    clock.mockReturnValue((1000 * index) / timesASecond);
    return mix(name, SECONDS);
  });
}

const energyOf = (gains: number[]) => gains.reduce((sum, gain) => sum + gain ** 2, 0);

test("every shot of a lone cannon is heard in full", () => {
  expect(new Set(gainsAt(2, "cannon"))).toEqual(new Set([1]));
});

test("sixty shots a second are no louder than three", () => {
  expect(energyOf(gainsAt(60, "cannon")) / energyOf(gainsAt(3, "cannon"))).toBeCloseTo(1, 1);
});

test("an effect starts at most three times in its own length", () => {
  const heard = gainsAt(60, "cannon").filter((gain) => gain > 0);
  expect(heard.length).toBeLessThanOrEqual((3 * 10) / SECONDS);
});

test("one effect does not hold back another", () => {
  const mix = createBattleMix();
  expect([mix("cannon", SECONDS), mix("frost", SECONDS)]).toEqual([1, 1]);
});

test.each(["leak", "build"])("%s is never held back", (name) => {
  expect(new Set(gainsAt(60, name))).toEqual(new Set([1]));
});
