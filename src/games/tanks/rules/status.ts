import type { RoundStatus } from "../../../shared/round.ts";
import { type TankState, totalScoreOf } from "./state.ts";

export function status(state: TankState): RoundStatus {
  return {
    scores: state.players.map((player) => totalScoreOf(state, player)),
    lives: state.players.map(({ lives }) => lives),
  };
}
