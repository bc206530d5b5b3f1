import type { RoundStatus } from "../../../shared/round.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { scoreOf } from "./result.ts";
import { ticksSpent, type WoodsState } from "./state.ts";

export function status(state: WoodsState): RoundStatus {
  const { boss, setup } = state;
  return {
    scores: [scoreOf(state)],
    lives: boss ? [boss.heroHealth] : undefined,
    checkpoint:
      setup.attempt.checkpoint === null ? undefined : ticksSpent(state) / TICKS_PER_SECOND,
  };
}
