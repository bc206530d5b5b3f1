import type { HuntTuning, MuncherSetup } from "../../model/setup.ts";
import { createMaze } from "../maze/create.ts";
import { emptyTally, type HuntState } from "../state.ts";
import { pipAtStart, startTurn } from "./turns.ts";

export function createHunt(setup: MuncherSetup, tuning: HuntTuning, seed: number): HuntState {
  const maze = createMaze(setup, seed);
  const tallies = setup.carry.map(() => ({ ...emptyTally(), getaways: 0, catches: 0, assists: 0 }));
  const state: HuntState = {
    ...maze,
    heroes: [pipAtStart(maze, 0)],
    hunt: { tuning, turn: 0, timeLeft: 0, timesCaught: 0, calm: 0, tallies },
  };
  startTurn(state, 0);
  return state;
}
