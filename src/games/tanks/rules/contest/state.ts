/** The state of a match of versus or teams. Timers hold the ticks that are left. */

import type { Point } from "../../../../shared/geometry.ts";
import { sideOf } from "../../model/contest/modes.ts";
import type { ContestBonus, ContestSetup, ContestTuning } from "../../model/contest/setup.ts";
import type { Phase, RivalTally } from "../../model/contest/snapshot.ts";
import type { Cell } from "../../model/level.ts";
import type { Battle, Bonus, Driver } from "../state.ts";

export interface Sight extends Point {
  id: number;
  reload: number;
  /** Until the shell that was fired lands. */
  flight: number;
}

export interface Rival extends Driver, RivalTally {
  side: number;
  /** Hits that would destroy the tank. */
  hits: number;
  /** For a player who is out of a bout of versus. */
  sight: Sight | null;
}

export interface Eagle {
  cell: Cell;
  hits: number;
  shield: number;
  shovel: number;
}

export interface ContestState extends Battle {
  setup: ContestSetup;
  players: Rival[];
  bonuses: (Bonus & { kind: ContestBonus })[];
  /** By team. */
  eagles: Eagle[];
  /** The side that won each bout so far, or null for a draw. */
  bouts: (number | null)[];
  /** Goes up with each bout, for the seats that take turns on spawns. */
  rotation: number;
  phase: Phase;
  /** Of the countdown or the verdict. */
  wait: number;
  /** Ticks of this bout's fight so far. */
  elapsed: number;
  /** How many rings of wall have landed. In teams, 1 once the forts have fallen. */
  rings: number;
}

export function winsOf({ bouts }: ContestState, side: number): number {
  return bouts.filter((winner) => winner === side).length;
}

export function isMatchDecided(state: ContestState): boolean {
  const { wins, draws } = state.setup.tuning;
  const drawnInARow = state.bouts.length - 1 - state.bouts.findLastIndex((side) => side !== null);
  return drawnInARow >= draws || state.players.some(({ side }) => winsOf(state, side) >= wins);
}

/** Of three players in teams, the second is alone. */
export function loadoutOf(
  { mode, players, tuning }: ContestSetup,
  seat: number,
): ContestTuning["loadout"] {
  const isOutnumbered = mode === "teams" && players === 3 && sideOf(mode, seat) === 1;
  return isOutnumbered ? tuning.outnumbered : tuning.loadout;
}
