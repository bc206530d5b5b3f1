/**
 * A stand-in for a person, to compare mazes by. It runs for the nearest food, and shuns only the
 * keepers that it saw nearby a moment ago. It knows nothing of their minds, and sometimes slips.
 */

import type { MuncherSetup } from "../../../../src/games/muncher/model/setup.ts";
import { Flag } from "../../../../src/games/muncher/model/snapshot.ts";
import { chartPaths, type Place } from "../../../../src/games/muncher/rules/autopilot/paths.ts";
import { look, type Sight } from "../../../../src/games/muncher/rules/autopilot/sight.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import { lowest } from "../../../../src/games/muncher/rules/motion.ts";
import type { Hero, MazeState } from "../../../../src/games/muncher/rules/state.ts";
import type { ActionList } from "../../../../src/shared/actions.ts";
import { below, createRandom, type Random } from "../../../../src/worker/core/random.ts";

/** It looks at every fourth tick, and sees keepers where they were `lag` looks ago. */
const TICKS_A_LOOK = 4;
const UNHEARD = { oneShot() {}, sustain() {}, music() {} };

export const HABITS = {
  careful: { lag: 2, notices: 7, slipsOneIn: 25 },
  careless: { lag: 4, notices: 5, slipsOneIn: 10 },
};
type Habits = (typeof HABITS)["careful"];

/** Steps to the nearest place that is wanted, without going back through `from`. */
function stepsTo(from: Place, first: Place, isWanted: (place: Place) => unknown, limit: number) {
  const steps = new Map([[first, 1]]);
  for (const [place, taken] of steps) {
    if (isWanted(place) || taken >= limit) return taken;
    for (const { to } of place.ways) if (to !== from && !steps.has(to)) steps.set(to, taken + 1);
  }
  return limit;
}

function choose({ here, food, paths }: Sight, earlier: Sight, { notices }: Habits, random: Random) {
  const threats = earlier.keepers
    .filter(({ flags }) => !(flags & (Flag.fleeing | Flag.eaten)) || flags & Flag.expiring)
    .map((keeper) => paths.placeAt(keeper));
  return lowest(here.ways, ({ to }) => {
    const danger = notices - stepsTo(here, to, (place) => threats.includes(place), notices);
    return (
      50 * danger + stepsTo(here, to, ({ index }) => food[index], 45) + below(random, 100) / 50
    );
  });
}

/** How many times it is caught in clearing the maze, given all the lives that it needs. */
export function catchesIn(setup: MuncherSetup, seed: number, habits: Habits): number {
  const state = muncher.create(setup, seed) as MazeState;
  const [paths, random] = [chartPaths(setup.map.ground), createRandom(seed)];
  const sights: Sight[] = [];
  let actions: ActionList = [];
  let catches = 0;
  const events = { ...UNHEARD, oneShot: (name: string) => void (name === "caught" && catches++) };
  const pip = state.heroes[0] as Hero;
  while (!state.outcome) {
    const sight = look(setup, paths, muncher.snapshot(state), 0);
    if (!sight) sights.length = 0;
    else if (sight.here !== sights.at(-1)?.here || !pip.isMoving) {
      const way = choose(sight, sights.at(-habits.lag) ?? sight, habits, random);
      actions = way && below(random, habits.slipsOneIn) > 0 ? [way.direction] : [];
    }
    if (sight) sights.push(sight);
    pip.lives = setup.tuning.lives;
    for (let tick = 0; tick < TICKS_A_LOOK; tick++) muncher.step(state, [actions], events);
  }
  return catches;
}
