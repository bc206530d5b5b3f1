import type { RoundResult } from "../../../shared/round.ts";
import { rankByScore } from "../../../shared/standings.ts";
import { ENDLESS, MEDAL_HEARTS, MEDAL_WAVES, MEDALS } from "../info.ts";
import type { TowerDetails } from "../model/snapshot.ts";
import { sharesOf } from "./shares.ts";
import type { TowerState } from "./state.ts";

/** Hearts score only once the level is won. `run` includes the score carried over. */
export function pointsOf({ setup, earned, hearts, outcome }: TowerState): TowerDetails["points"] {
  const { perCoin, heart } = setup.tuning.points;
  const [kills, early] = [earned.kills * perCoin, earned.early * perCoin];
  const kept = outcome === "won" ? hearts * heart : 0;
  return { kills, early, hearts: kept, run: setup.carry.score + kills + early + kept };
}

export function result(state: TowerState): RoundResult<TowerDetails> | null {
  const { outcome, ending, hearts, kills, wave } = state;
  if (!outcome || ending > 0) return null;
  const points = pointsOf(state);
  const score = points.run - state.setup.carry.score;
  return {
    outcome,
    score,
    standings: rankByScore(sharesOf(state, points)),
    medals: MEDALS.filter((medal) =>
      state.setup.mode === ENDLESS ? wave >= MEDAL_WAVES[medal] : hearts >= MEDAL_HEARTS[medal],
    ),
    carry: { hearts, score: points.run },
    details: { kills, waves: wave, hearts, points },
  };
}
