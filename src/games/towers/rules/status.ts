import type { RoundStatus } from "../../../shared/round.ts";
import { pointsOf } from "./result.ts";
import type { TowerState } from "./state.ts";

export function status(state: TowerState): RoundStatus {
  const checkpoint = state.setup.checkpoint?.wave;
  return { scores: [pointsOf(state).run], lives: [state.hearts], checkpoint };
}
