import { ticks } from "../../../../shared/time.ts";
import { createRandom } from "../../../../worker/core/random.ts";
import { countFood, createFood } from "../../model/food.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import { landmarksOf } from "../../model/validate-maze.ts";
import { emptyTally, type MazeState } from "../state.ts";
import { heroAtStart, keepersAtStart } from "./start-positions.ts";

export function createMaze(setup: MuncherSetup, seed: number): MazeState {
  const food = createFood(setup.map.ground);
  const scene = { random: createRandom(seed), landmarks: landmarksOf(setup.map.ground), setup };
  return {
    mode: "maze",
    tick: 0,
    phase: "ready",
    wait: ticks(setup.tuning.waits.start),
    heroes: setup.carry.map(({ lives }, player) => ({
      player,
      ...heroAtStart(scene, player),
      lives,
      tally: emptyTally(),
    })),
    keepers: keepersAtStart(scene),
    foodLeft: countFood(food),
    foodAtStart: countFood(food),
    clock: 0,
    order: "scatter",
    fright: 0,
    streak: 0,
    fruit: 0,
    fruitsGrown: 0,
    wasCaught: false,
    hasFeasted: false,
    outcome: null,
    food,
    ...scene,
  };
}
