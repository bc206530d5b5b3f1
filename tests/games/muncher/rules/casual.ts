/**
 * A stand-in for a person, to compare mazes by. It runs for the nearest food, and shuns only the
 * keepers that it saw nearby a moment ago. It knows nothing of their minds, and sometimes slips.
 */

import type { MuncherSetup } from "../../../../src/games/muncher/model/setup.ts";
import { Flag } from "../../../../src/games/muncher/model/snapshot.ts";
import { buildGraph, type PathNode } from "../../../../src/games/muncher/rules/autopilot/graph.ts";
import {
  type Observation,
  observe,
} from "../../../../src/games/muncher/rules/autopilot/observation.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import { minBy } from "../../../../src/games/muncher/rules/motion.ts";
import type { Hero, MazeState } from "../../../../src/games/muncher/rules/state.ts";
import type { ActionList } from "../../../../src/shared/actions.ts";
import { below, createRandom, type Random } from "../../../../src/worker/core/random.ts";

/** It looks at every fourth tick, and sees keepers where they were `lag` looks ago. */
const TICKS_A_LOOK = 4;
const NO_EVENTS = { oneShot() {}, sustain() {}, music() {} };

export const HABITS = {
  careful: { lag: 2, notices: 7, slipsOneIn: 25 },
  careless: { lag: 4, notices: 5, slipsOneIn: 10 },
};
type Habits = (typeof HABITS)["careful"];

/** Steps to the nearest place that is wanted, without going back through `from`. */
function stepsTo(
  from: PathNode,
  first: PathNode,
  isWanted: (place: PathNode) => unknown,
  limit: number,
) {
  const steps = new Map([[first, 1]]);
  for (const [place, taken] of steps) {
    if (isWanted(place) || taken >= limit) return taken;
    for (const { to } of place.ways) if (to !== from && !steps.has(to)) steps.set(to, taken + 1);
  }
  return limit;
}

function choose(
  { here, food, graph }: Observation,
  earlier: Observation,
  { notices }: Habits,
  random: Random,
) {
  const threats = earlier.keepers
    .filter(({ flags }) => !(flags & (Flag.fleeing | Flag.eaten)) || flags & Flag.expiring)
    .map((keeper) => graph.placeAt(keeper));
  return minBy(here.ways, ({ to }) => {
    const danger = notices - stepsTo(here, to, (place) => threats.includes(place), notices);
    return (
      50 * danger + stepsTo(here, to, ({ index }) => food[index], 45) + below(random, 100) / 50
    );
  });
}

/** Call it at every look, for the actions to hold until the next. */
function createCasual(state: MazeState, seat: number, habits: Habits, random: Random) {
  const { setup } = state;
  const graph = buildGraph(setup.map.ground);
  const pip = state.heroes[seat] as Hero;
  const history: Observation[] = [];
  let actions: ActionList = [];
  return (): ActionList => {
    const observation = observe(setup, graph, muncher.snapshot(state), seat);
    if (!observation) history.length = 0;
    else if (observation.here !== history.at(-1)?.here || !pip.isMoving) {
      const way = choose(observation, history.at(-habits.lag) ?? observation, habits, random);
      actions = way && below(random, habits.slipsOneIn) > 0 ? [way.direction] : [];
    }
    if (observation) history.push(observation);
    return actions;
  };
}

/** Plays a maze with a stand-in in every seat. */
export function playCasually(
  setup: MuncherSetup,
  seed: number,
  habits: Habits,
  { hasEndlessLives = false } = {},
) {
  const state = muncher.create(setup, seed) as MazeState;
  const random = createRandom(seed);
  const players = state.heroes.map((_, seat) => createCasual(state, seat, habits, random));
  let catches = 0;
  const events = { ...NO_EVENTS, oneShot: (name: string) => void (name === "caught" && catches++) };
  while (!state.outcome) {
    const actions = players.map((look) => look());
    if (hasEndlessLives) for (const hero of state.heroes) hero.lives = setup.tuning.lives;
    for (let tick = 0; tick < TICKS_A_LOOK; tick++) muncher.step(state, actions, events);
  }
  return { state, catches };
}

/** How many times it is caught in clearing the maze, given all the lives that it needs. */
export function catchesIn(setup: MuncherSetup, seed: number, habits: Habits): number {
  return playCasually(setup, seed, habits, { hasEndlessLives: true }).catches;
}
