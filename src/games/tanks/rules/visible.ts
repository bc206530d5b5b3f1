import { WALLS } from "../model/terrain.ts";
import { allTanks, pointsOf, type TankState } from "./state.ts";

/** The values that replay checkpoints hash. Changing this list invalidates stored replays. */
export function visible(state: TankState): number[] {
  return [
    ...allTanks(state).flatMap(({ x, y, direction }) => [x, y, direction]),
    ...[...state.bullets, ...state.bonuses].flatMap(({ x, y }) => [x, y]),
    ...state.players.flatMap((player) => [player.lives, player.tier, pointsOf(player)]),
    state.reserve.length,
    state.terrain.cells.filter((tile) => tile & WALLS).length,
  ];
}
