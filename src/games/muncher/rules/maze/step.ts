import type { ActionList } from "../../../../shared/actions.ts";
import type { Events, MazeState } from "../state.ts";
import { decideRound } from "./decide-round.ts";
import { eatFood } from "./eat-food.ts";
import { followTimetable } from "./follow-timetable.ts";
import { growFruit } from "./grow-fruit.ts";
import { meetKeepers } from "./meet-keepers.ts";
import { askTurns, moveHeroes } from "./move-heroes.ts";
import { moveKeepers } from "./move-keepers.ts";
import { nameSounds } from "./name-sounds.ts";
import { rejoinPartners } from "./rejoin-partners.ts";
import { sitOutPause } from "./sit-out-pause.ts";

export function stepMaze(state: MazeState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  askTurns(state, actions);
  if (state.phase === "playing") {
    followTimetable(state, events);
    rejoinPartners(state, events);
    moveHeroes(state, events);
    eatFood(state, events);
    growFruit(state, events);
    moveKeepers(state, events);
    meetKeepers(state, events);
    decideRound(state, events);
  } else {
    sitOutPause(state, events);
  }
  nameSounds(state, events);
}
