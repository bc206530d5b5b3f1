import type { RoundStatus } from "../../../shared/round.ts";
import type { ArenaState } from "./state.ts";

export function status({ setup, tanks }: ArenaState): RoundStatus {
  return {
    scores: tanks.slice(0, setup.players).map(({ kills }) => kills),
    botNames: setup.names.slice(setup.players),
  };
}
