import type { RoundResult } from "../../../shared/round.ts";
import { rankByScore } from "../../../shared/standings.ts";
import { TICKS_PER_SECOND, ticks } from "../../../shared/time.ts";
import { MEDALS, type Medal } from "../info.ts";
import { countTiles } from "../model/level.ts";
import type { WoodsDetails } from "../model/snapshot.ts";
import { attemptAfter } from "./attempts.ts";
import { changesFor } from "./prepare.ts";
import { findsByPlayer, sharesOf } from "./shares.ts";
import { ticksSpent, type WoodsState } from "./state.ts";

export function result(state: WoodsState): RoundResult<WoodsDetails> | null {
  const { outcome, decidedAt, boss, setup } = state;
  const { map, tuning } = setup;
  if (!outcome || state.tick < (decidedAt ?? 0) + ticks(tuning.ending[outcome])) return null;

  const outOf = (count: number, total: number): [number, number] | null =>
    total > 0 ? [count, total] : null;
  const details: WoodsDetails = {
    loss: state.loss,
    seconds: ticksSpent(state) / TICKS_PER_SECOND,
    deaths: setup.attempt.deaths + state.deaths,
    stars: outOf(state.stars, countTiles(map, "star")),
    fireflies: outOf(state.fireflies, countTiles(map, "firefly")),
    hits: boss && outOf(tuning.boss.hits - boss.health, tuning.boss.hits),
    players: findsByPlayer(state),
  };
  const earned: Record<Medal, boolean> = {
    cleared: true,
    flawless: details.deaths === 0 && !setup.attempt.isRetry,
    perfect: boss
      ? boss.heroHealth === tuning.boss.mistakes
      : state.fireflies === countTiles(map, "firefly"),
  };
  const isWon = outcome === "won";
  const attempt = attemptAfter(state);
  return {
    outcome,
    score: scoreOf(state),
    standings: rankByScore(sharesOf(state, scoreOf(state))),
    medals: isWon ? MEDALS.filter((medal) => earned[medal]) : [],
    lowest: { seconds: details.seconds },
    totals: { deaths: state.deaths },
    retry: { changes: changesFor(attempt), isPartWay: attempt.checkpoint !== null },
    details,
  };
}

export function scoreOf({ setup, boss, outcome, ...counts }: WoodsState): number {
  const { points } = setup.tuning;
  return (
    counts.stars * points.star +
    counts.fireflies * points.firefly +
    counts.knockedOut.length * points.monster +
    (boss ? (setup.tuning.boss.hits - boss.health) * points.hit : 0) +
    (outcome === "won" ? points.door + (boss?.heroHealth ?? 0) * points.star : 0)
  );
}
