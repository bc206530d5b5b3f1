import type { RoundStatus } from "../../../shared/round.ts";
import { result } from "./result.ts";
import type { ArenaState } from "./state.ts";

export function status(state: ArenaState): RoundStatus {
  const { names, players, map } = state.setup;
  const standings = map.lesson > 0 ? undefined : result(state)?.details.standings;
  return {
    scores: state.tanks.slice(0, players).map(({ kills }) => kills),
    botNames: names.slice(players),
    winners: standings?.filter(({ place }) => place === 1).map(({ tank }) => names[tank] ?? ""),
  };
}
