/** Counts down the phases in which nothing moves. After a catch, resets positions but not food. */

import { countDown, ticks } from "../../../../shared/time.ts";
import { type Events, type MazeState, pausePlay } from "../state.ts";
import { endRound } from "./decide-round.ts";
import { heroAtStart, keepersAtStart } from "./start-positions.ts";

export function stepPause(state: MazeState, events: Events): void {
  for (const hero of state.heroes) if (hero.caught !== null) hero.caught++;
  state.wait = countDown(state.wait);
  if (state.wait > 0 || state.phase === "over") return;
  if (state.phase !== "caught") state.phase = "playing";
  else if (state.heroes.some(({ lives }) => lives > 0)) startAgain(state, events);
  else endRound(state, "lost", events);
}

function startAgain(state: MazeState, events: Events): void {
  for (const hero of state.heroes) {
    if (hero.lives > 0) Object.assign(hero, heroAtStart(state, hero.player));
  }
  resetChase(state);
  pausePlay(state, "ready", ticks(state.setup.tuning.waits.ready));
  events.oneShot("ready");
}

/** Puts the keepers and their timetable back to the start, with no fright and no fruit. */
export function resetChase(state: MazeState): void {
  state.keepers = keepersAtStart(state);
  state.clock = 0;
  state.order = "scatter";
  state.fright = 0;
  state.fruit = 0;
}
