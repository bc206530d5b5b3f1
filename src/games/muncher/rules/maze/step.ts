import type { ActionList } from "../../../../shared/actions.ts";
import { type Events, freeHeroes, type MazeState } from "../state.ts";
import { chooseSounds } from "./choose-sounds.ts";
import { collideWithKeepers } from "./collide-with-keepers.ts";
import { decideRound } from "./decide-round.ts";
import { eatFood } from "./eat-food.ts";
import { followTimetable } from "./follow-timetable.ts";
import { moveHeroes } from "./move-heroes.ts";
import { moveKeepers } from "./move-keepers.ts";
import { rejoinPartners } from "./rejoin-partners.ts";
import { bufferTurns } from "./run.ts";
import { spawnFruit } from "./spawn-fruit.ts";
import { stepPause } from "./step-pause.ts";

export function stepMaze(state: MazeState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  bufferTurns(freeHeroes(state), actions);
  if (state.phase === "playing") {
    followTimetable(state, events);
    rejoinPartners(state, events);
    moveHeroes(state, events);
    eatFood(state, events);
    spawnFruit(state, events);
    moveKeepers(state, events);
    collideWithKeepers(state, events);
    decideRound(state, events);
  } else {
    stepPause(state, events);
  }
  chooseSounds(state, events);
}
