import { expect, it } from "vitest";
import { EntityType, Flag, NO_PLAYER } from "../../../../src/games/muncher/model/snapshot.ts";
import { DrawList } from "../../../../src/games/muncher/view/draw-list.ts";
import { entity } from "./entities.ts";

const UNITS_A_PIXEL = 60;

function keepersAt(...places: { x: number; y?: number; flags?: number }[]) {
  const list = new DrawList(272);
  const type = EntityType.keeper;
  list.fill([entity({ type }), entity({ type })]);
  list.fill(
    places.map(({ x, y = 0, flags = 0 }, id) =>
      entity({ id, type, player: NO_PLAYER, flags, x: x * UNITS_A_PIXEL, y: y * UNITS_A_PIXEL }),
    ),
  );
  return list.keepers.map(({ x }) => x);
}

it("draws what is leaving by one edge at the other too", () => {
  expect([3, 100, 270].map((x) => keepersAt({ x }))).toEqual([[3, 275], [100], [270, -2]]);
});

it("draws from the back to the front", () => {
  expect(keepersAt({ x: 40, y: 90 }, { x: 50, y: 20 })).toEqual([50, 40]);
});

it("sets keepers that wait in one stall side by side, and moves no other", () => {
  const waiting = [40, 40, 56].map((x) => ({ x, flags: Flag.waiting }));
  expect(keepersAt(...waiting, { x: 40 })).toEqual([36, 44, 56, 40]);
});

it.each(["keeper", "hero"] as const)("never hides one player's %s under another's", (kind) => {
  const list = new DrawList(272);
  const at = (id: number, x: number, y: number) =>
    entity({ id, player: id, type: EntityType[kind], x: x * UNITS_A_PIXEL, y: y * UNITS_A_PIXEL });
  for (let gap = -20; gap <= 20; gap++) {
    for (const other of [at(1, 100 + gap, 100), at(1, 100, 100 + gap)]) {
      list.fill([at(0, 100, 100), other]);
      const [back, front] = [...list.keepers, ...list.heroes];
      expect(Math.hypot(back.x - front.x, back.y - front.y)).toBeGreaterThan(6.5);
    }
  }
});
