/** The seats are Pip in order, for a fixed time each. Every turn starts from the same full maze. */

import { countDown, TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import { walk } from "../../model/cells.ts";
import { createFood } from "../../model/food.ts";
import { COUNTDOWN_SECONDS } from "../../model/snapshot.ts";
import { endRound } from "../maze/decide-round.ts";
import { heroOn } from "../maze/start-positions.ts";
import { resetChase } from "../maze/step-pause.ts";
import { standingOn } from "../motion.ts";
import {
  type Events,
  emptyTally,
  type Hero,
  type HuntState,
  type MazeState,
  pausePlay,
} from "../state.ts";
import { bankTurn } from "./scoring.ts";

/** The players' keepers start behind the shed: each one's way and steps from the fruit's place. */
const KEEPER_STARTS = [
  ["left", 2],
  ["right", 2],
  ["left", 0],
] as const;

export function turnCount({ setup, hunt }: HuntState): number {
  return setup.players * hunt.tuning.turnsEach;
}

export function pipAtStart({ setup, landmarks }: MazeState, player: number): Hero {
  const { lives } = setup.tuning;
  return { player, ...heroOn(landmarks.start, "right"), lives, tally: emptyTally() };
}

export function startTurn(state: HuntState, turn: number): void {
  const { setup, hunt, landmarks } = state;
  const { ground } = setup.map;
  const pip = turn % setup.players;
  Object.assign(hunt, { turn, timeLeft: ticks(hunt.tuning.turn), timesCaught: 0 });
  hunt.calm = ticks(hunt.tuning.sprint.after);
  state.food = { ...createFood(ground), revision: state.food.revision + 1 };
  state.foodLeft = state.foodAtStart;
  state.fruitsGrown = 0;
  state.heroes = [pipAtStart(state, pip)];
  resetChase(state);
  // Places go by the order of seats after Pip's, so each seat has each place equally often.
  for (const [place, [way, steps]] of KEEPER_STARTS.slice(0, setup.players - 1).entries()) {
    const { spot, facing } = walk(ground, landmarks.fruit, way, steps);
    Object.assign(state.keepers[place] ?? {}, standingOn(spot, facing), {
      activity: "patrolling",
      player: (pip + 1 + place) % setup.players,
      turn: null,
      isMoving: false,
    });
  }
}

/** A turn ends when its time is up, or when the maze is bare. */
export function runClock(state: HuntState, events: Events): void {
  const { hunt } = state;
  hunt.timeLeft--;
  if (hunt.timeLeft === 0 || state.foodLeft === 0) {
    endTurn(state, events);
    return;
  }
  const seconds = hunt.timeLeft / TICKS_PER_SECOND;
  if (Number.isInteger(seconds) && seconds <= COUNTDOWN_SECONDS) events.oneShot("countdown");
}

function endTurn(state: HuntState, events: Events): void {
  state.fright = 0;
  state.heroes[0].shield = 0;
  for (const keeper of state.keepers) keeper.isFleeing = false;
  events.oneShot("time-up");
  bankTurn(state, events);
  pausePlay(state, "turn-over", ticks(state.setup.tuning.waits.ending));
}

/** Counts down the phases in which nothing moves. After a turn comes the next, or the result. */
export function stepHuntPause(state: HuntState, events: Events): void {
  const [pip] = state.heroes;
  if (pip.caught !== null) pip.caught++;
  state.wait = countDown(state.wait);
  if (state.wait > 0 || state.phase === "over") return;
  const next = state.hunt.turn + 1;
  if (state.phase !== "turn-over") state.phase = "playing";
  else if (next === turnCount(state)) endRound(state, "won", events);
  else {
    startTurn(state, next);
    pausePlay(state, "ready", ticks(state.setup.tuning.waits.ready));
    events.oneShot("ready");
  }
}
