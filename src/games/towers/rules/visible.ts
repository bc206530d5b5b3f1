import { pointsOf } from "./result.ts";
import type { TowerState } from "./state.ts";

/** What checkpoints digest. The stored replays in tests/fixtures fail if this list changes. */
export function visible(state: TowerState): number[] {
  return [
    ...state.enemies.flatMap(({ x, y, health }) => [
      Math.round(x * 100),
      Math.round(y * 100),
      health,
    ]),
    ...state.towers.flatMap(({ cell, tier }) => [cell, tier]),
    // It shows only at a fork, so only this ties the other maps' replays to their seeds.
    state.random.counter,
    state.money,
    state.hearts,
    state.wave,
    pointsOf(state).run,
  ];
}
