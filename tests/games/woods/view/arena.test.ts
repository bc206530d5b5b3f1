import { expect, it } from "vitest";
import { FULL } from "../../../../src/games/woods/model/snapshot.ts";
import { layOutArena } from "../../../../src/games/woods/view/boss/arena.ts";

const RUNE = 28;

it.each([224, 256, 330, 400])("no two runes overlap or leave a screen %i px wide", (width) => {
  for (const inFlight of [2.5, 2.8, 4.3, 5.6, 8.5]) {
    const { runeAt } = layOutArena(width, inFlight);
    const runes = Array.from({ length: Math.ceil(inFlight) }, (_, number) =>
      runeAt(number, FULL * (1 - number / inFlight)),
    );
    for (const [index, { x, y }] of runes.entries()) {
      expect(x + RUNE / 2).toBeLessThan(width);
      expect(y).toBeGreaterThan(RUNE / 2);
      for (const other of runes.slice(0, index)) {
        expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThanOrEqual(RUNE);
      }
    }
  }
});

it.each([224, 256, 400])(
  "four heroes stand apart, clear of Fear, on a screen %i px wide",
  (width) => {
    const { heroAt, fear } = layOutArena(width, 3, 4);
    const xs = [0, 1, 2, 3].map((player) => heroAt(player).x);
    expect(xs[0] - fear.x).toBeGreaterThan(80);
    expect(xs[3]).toBeLessThan(width - 12);
    for (const player of [1, 2, 3]) expect(xs[player] - xs[player - 1]).toBeGreaterThan(15);
  },
);
