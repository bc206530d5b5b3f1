import type { RoundResult } from "../../../shared/round.ts";
import { rankByScore } from "../../../shared/standings.ts";
import { MEDALS, type Medal } from "../info.ts";
import type { Carry } from "../model/setup.ts";
import type { TankDetails } from "../model/snapshot.ts";
import { pointsOf, type TankState, totalScoreOf } from "./state.ts";

export function result(state: TankState): RoundResult<TankDetails> | null {
  const { outcome, players, eagleStands, isOwnGoal } = state;
  if (!outcome || state.ending > 0) return null;
  const earned: Record<Medal, boolean> = {
    victory: true,
    unscathed: players.every((player) => player.deaths === 0),
    fortress: !state.fortWasHit,
  };
  const carry: Carry = players.map((player) => ({
    // A player who was out rejoins on the next level.
    lives: Math.max(player.lives, 1),
    tier: player.tier,
    score: totalScoreOf(state, player),
  }));
  return {
    outcome,
    score: players.reduce((sum, player) => sum + pointsOf(player), 0),
    standings: rankByScore(players.map(pointsOf)),
    medals: outcome === "won" ? MEDALS.filter((medal) => earned[medal]) : [],
    carry,
    details: {
      eagleStands,
      isOwnGoal,
      players: players.map(({ kills, killPoints, bonuses, bonusPoints }) => ({
        kills,
        killPoints,
        bonuses,
        bonusPoints,
      })),
    },
  };
}
