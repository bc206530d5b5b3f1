import { scoreOf } from "./result.ts";
import type { WoodsState } from "./state.ts";

/** The values hashed into replay checkpoints. Changing them breaks recorded replays. */
export function visible(state: WoodsState): number[] {
  return [
    ...[...state.heroes, ...state.acorns].flatMap(({ x, y }) => [Math.round(x), Math.round(y)]),
    ...(state.boss?.symbols.flatMap(({ symbol, age }) => [symbol, age]) ?? []),
    state.boss?.heroHealth ?? 0,
    // Platform levels use no randomness, so only this ties their replays to the seed.
    state.random.counter,
    state.deaths,
    scoreOf(state),
  ];
}
