import { Direction } from "../model/cells.ts";
import { huntScores } from "./hunt/scoring.ts";
import { isHunt, type MuncherState } from "./state.ts";

/** The values hashed into replay checkpoints. Changing them breaks recorded replays. */
export function visible(state: MuncherState): number[] {
  if (state.mode === "orchard") {
    return state.heroes.flatMap((disc) => [
      disc.column,
      disc.row,
      Direction[disc.facing],
      disc.oranges,
    ]);
  }
  return [
    ...[...state.heroes, ...state.keepers].flatMap(({ x, y, facing }) => [x, y, Direction[facing]]),
    ...state.heroes.flatMap(({ lives, tally }) => [lives, tally.points]),
    state.foodLeft,
    state.fright,
    ...(isHunt(state) ? [state.hunt.turn, state.hunt.timeLeft, ...huntScores(state)] : []),
  ];
}
