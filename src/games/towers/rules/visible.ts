import { pointsOf } from "./result.ts";
import type { TowerState } from "./state.ts";

/** The values hashed into replay checkpoints. Changing them breaks recorded replays. */
export function visible(state: TowerState): number[] {
  return [
    ...state.enemies.flatMap(({ x, y, health }) => [
      Math.round(x * 100),
      Math.round(y * 100),
      health,
    ]),
    ...state.towers.flatMap(({ cell, tier }) => [cell, tier]),
    // Randomness matters only at forks, so on other maps only this ties a replay to its seed.
    state.random.counter,
    state.money,
    state.hearts,
    state.wave,
    pointsOf(state).run,
  ];
}
