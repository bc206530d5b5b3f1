import { scoreOf } from "./result.ts";
import type { WoodsState } from "./state.ts";

/** What checkpoints digest. The stored replays in tests/fixtures fail if this list changes. */
export function visible(state: WoodsState): number[] {
  return [
    ...[...state.heroes, ...state.acorns].flatMap(({ x, y }) => [Math.round(x), Math.round(y)]),
    ...(state.boss?.symbols.flatMap(({ symbol, age }) => [symbol, age]) ?? []),
    state.boss?.heroHealth ?? 0,
    // The platform levels draw nothing from it, so only this ties their replays to their seeds.
    state.random.counter,
    state.deaths,
    scoreOf(state),
  ];
}
