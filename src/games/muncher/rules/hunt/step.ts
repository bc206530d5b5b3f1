import type { ActionList } from "../../../../shared/actions.ts";
import { chooseSounds } from "../maze/choose-sounds.ts";
import { collideWithKeepers } from "../maze/collide-with-keepers.ts";
import { eatFood } from "../maze/eat-food.ts";
import { followTimetable } from "../maze/follow-timetable.ts";
import { moveHeroes } from "../maze/move-heroes.ts";
import { moveKeepers } from "../maze/move-keepers.ts";
import { bufferTurns } from "../maze/run.ts";
import { spawnFruit } from "../maze/spawn-fruit.ts";
import { type Events, freeHeroes, type HuntState, hasPlayer } from "../state.ts";
import { rejoinPip } from "./rejoin-pip.ts";
import { scoreCatch } from "./scoring.ts";
import { windUpSprint } from "./sprint.ts";
import { runClock, stepHuntPause } from "./turns.ts";

export function stepHunt(state: HuntState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  bufferTurns([...freeHeroes(state), ...state.keepers.filter(hasPlayer)], actions);
  if (state.phase === "playing") {
    followTimetable(state, events);
    rejoinPip(state, events);
    moveHeroes(state, events);
    eatFood(state, events);
    spawnFruit(state, events);
    windUpSprint(state, events);
    moveKeepers(state, events);
    collideWithKeepers(state, events);
    if (state.heroes[0].caught === 0) scoreCatch(state, events);
    runClock(state, events);
  } else {
    stepHuntPause(state, events);
  }
  chooseSounds(state, events);
}
