import type { RoundResult, RoundStatus } from "../../../../shared/round.ts";
import { placeAmong } from "../../../../shared/standings.ts";
import type { ContestDetails } from "../../model/contest/snapshot.ts";
import { WALLS } from "../../model/terrain.ts";
import { playerTanks } from "../state.ts";
import { type ContestState, isMatchDecided, winsOf } from "./state.ts";

/** A seat's score is the bouts that its side won. */
export function result(state: ContestState): RoundResult<ContestDetails> | null {
  if (state.wait > 0 || !isMatchDecided(state)) return null;
  const { players, bouts, setup } = state;
  const scores = [...new Set(players.map(({ side }) => side))].map((side) => winsOf(state, side));
  return {
    outcome: "won",
    score: Math.max(...scores),
    standings: players.map(({ side }) => {
      const score = winsOf(state, side);
      return {
        place: placeAmong(scores, score),
        score,
        ...(setup.mode === "teams" && { team: side }),
      };
    }),
    medals: [],
    details: {
      bouts: [...bouts],
      players: players.map(({ kills, deaths, eagleHits, bonuses }) => ({
        kills,
        deaths,
        eagleHits,
        bonuses,
      })),
    },
  };
}

export function status(state: ContestState): RoundStatus {
  return { scores: state.players.map(({ side }) => winsOf(state, side)) };
}

/** The values that replay checkpoints hash. Changing this list invalidates stored replays. */
export function visible(state: ContestState): number[] {
  const sights = state.players.flatMap(({ sight }) => sight ?? []);
  return [
    ...playerTanks(state).flatMap(({ x, y, direction }) => [x, y, direction]),
    ...[...state.bullets, ...state.bonuses, ...sights].flatMap(({ x, y }) => [x, y]),
    ...state.players.flatMap(({ hits, tier, side }) => [hits, tier, winsOf(state, side)]),
    ...state.eagles.map(({ hits }) => hits),
    state.terrain.cells.filter((tile) => tile & WALLS).length,
  ];
}
