/** A hunt's balance, in the units of ../tuning.ts. It is the same in every maze and at every difficulty. */

import type { Tuning } from "../../model/setup.ts";
import { FOX, OWL, TOAD, tuningFor } from "../tuning.ts";

/**
 * Each player but Pip steers a fox, and the rules' own `helpers` make the keepers up to three.
 * They are less cunning than players, so a small party sprints faster.
 */
const TWO = { turnsEach: 3, helpers: [OWL, TOAD], sprint: 9.6 };
const THREE = { turnsEach: 2, helpers: [OWL], sprint: 9 };
const FOUR = { turnsEach: 2, helpers: [], sprint: 9 };
const BY_PARTY = [TWO, TWO, THREE, FOUR];

/** The foxes' stalls. */
const STALLS = [0, -1, 1];
/** Between one helper's leaving the shed and the next one's. */
const HELPER_GAP = 1.5;

export function huntTuningFor(players: number): Tuning {
  const { turnsEach, helpers, sprint } = BY_PARTY[players - 1] ?? TWO;
  const maze = tuningFor("normal", 1);
  return {
    ...maze,
    keepers: [
      ...STALLS.slice(0, players - 1).map((stall) => ({ ...FOX, stall })),
      ...helpers.map((helper, index) => ({ ...helper, leavesAfter: (index + 1) * HELPER_GAP })),
    ],
    /** Every turn starts alike. */
    dawdle: 0,
    speeds: { ...maze.speeds, keeper: 7, tunnel: 4.2, fleeing: 4.5 },
    timetable: [0],
    fright: 4,
    warning: 1.2,
    mending: 0.75,
    fruit: { after: [0.25], lasts: 7 },
    points: { ...maze.points, keepers: [200, 300, 400], fruit: 300 },
    /** `start` is before the first turn, `ready` before each other, and `ending` after each. */
    waits: { start: 4.5, ready: 3, gulp: 0.3, ending: 2 },
    /** A caught Pip is away for this long, while the turn's time runs on. */
    rejoin: 1.5,
    shield: 1.5,
    hunt: {
      /** As Pip. */
      turnsEach,
      turn: 20,
      /** `after` counts from the start, a catch or the end of a fright. */
      sprint: { after: 3, speed: sprint },
      /** Steps along the paths from a catch. */
      assistWithin: 6,
      /** `getaway` is for a turn as Pip without being caught. */
      points: { catch: 500, assist: 200, getaway: 500 },
    },
  };
}
