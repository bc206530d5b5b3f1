/** Muncher's balance. Times are seconds, distances are cells, and speeds are cells a second. */

import type { Difficulty } from "../../../shared/round.ts";
import type { Tuning } from "../model/setup.ts";
import { EXTRA_LIFE_POINTS } from "../model/setup.ts";

/**
 * `corner` is where a keeper scatters to, in shares of the maze. `stall` is its place in the shed,
 * from the door. One that `leavesAfter` no time at all starts outside.
 */
export const FOX = {
  kind: "fox",
  corner: { across: 1, down: 0 },
  stall: 0,
  leavesAfter: 0,
} as const;
export const OWL = {
  kind: "owl",
  corner: { across: 0, down: 0 },
  stall: 0,
  leavesAfter: 3,
} as const;
const WEASEL = {
  kind: "weasel",
  corner: { across: 1, down: 1 },
  stall: -1,
  leavesAfter: 9,
} as const;
export const TOAD = {
  kind: "toad",
  corner: { across: 0, down: 1 },
  stall: 1,
  leavesAfter: 15,
} as const;
/** The shed has only three stalls. */
const SECOND_TOAD = { ...TOAD, corner: { across: 0.5, down: 0 }, leavesAfter: 0 };

/** `pace` multiplies the keepers' speed, and `fright` the time for which they flee. */
const DIFFICULTY = {
  easy: { keepers: [FOX, OWL, TOAD], pace: 0.8, fright: 1.5 },
  normal: { keepers: [FOX, OWL, WEASEL, TOAD], pace: 1, fright: 1 },
  hard: { keepers: [FOX, OWL, WEASEL, TOAD, SECOND_TOAD], pace: 1.05, fright: 0.75 },
};

/**
 * Three or four clear a maze sooner and cover for each other, so they meet more keepers, sooner, with
 * fewer lives each. They share the points, so the extra life takes fewer. `stay` and `fright` are
 * multipliers. The first `scatter` is shorter, or it would last for most of their round.
 */
const SECOND_FOX = { ...FOX, corner: { across: 0.5, down: 1 }, stall: -1, leavesAfter: 6 };
const SECOND_OWL = { ...OWL, corner: { across: 1, down: 0.5 }, stall: 1, leavesAfter: 12 };
const ONE_OR_TWO = {
  keepers: [],
  stay: 1,
  scatter: 7,
  fright: 1,
  lives: 3,
  extraLifeAt: EXTRA_LIFE_POINTS,
};
const THREE = {
  keepers: [SECOND_FOX],
  stay: 0.4,
  scatter: 3,
  fright: 0.8,
  lives: 2,
  extraLifeAt: 7000,
};
const FOUR = {
  keepers: [SECOND_FOX, SECOND_OWL],
  stay: 0.3,
  scatter: 2,
  fright: 0.75,
  lives: 2,
  extraLifeAt: 5000,
};
const BY_PARTY = [ONE_OR_TWO, ONE_OR_TWO, THREE, FOUR];

/** Each eases out from its first value at level 1 to its second at this level, and stays there. */
const HARDEST_LEVEL = 13;
const BY_LEVEL = {
  heroSpeed: [7.5, 9],
  keeperSpeed: [7, 8.8],
  fright: [6, 2],
  /** Multiplies the keepers' stay in the shed. */
  stay: [1, 0.4],
} as const;
const FRUIT_POINTS = { first: 100, eachLevel: 200 };

/** The daily maze is played at the pace of this level. */
export const DAILY_PACE = 3;

/** Before a race in the Orchard, for finding one's disc and turning it. A round without it starts at once. */
export const RACE_COUNTDOWN = 3;

export function tuningFor(difficulty: Difficulty, level: number, players = 1): Tuning {
  const party = BY_PARTY[players - 1] ?? ONE_OR_TWO;
  const { keepers, pace, fright } = DIFFICULTY[difficulty];
  const steps = Math.min(level, HARDEST_LEVEL) - 1;
  const share = steps / (HARDEST_LEVEL - 1);
  const rise = share * (2 - share);
  const now = ([first, last]: readonly [number, number]) => first + (last - first) * rise;
  const keeper = now(BY_LEVEL.keeperSpeed) * pace;
  return {
    orchardStep: 0.25,
    lives: party.lives,
    /** Points. */
    extraLifeAt: party.extraLifeAt,
    keepers: [...keepers, ...party.keepers].map((each) => ({
      ...each,
      leavesAfter: each.leavesAfter * now(BY_LEVEL.stay) * party.stay,
    })),
    /** The most random extra time in the shed, so that no fixed route always works. */
    dawdle: 0.75,
    speeds: {
      hero: now(BY_LEVEL.heroSpeed),
      keeper,
      tunnel: keeper * 0.5,
      fleeing: keeper * 0.6,
      eaten: 14,
    },
    /** How far before the middle of a cell Pip may start to turn. */
    cornering: 0.3,
    /** The distance between centres at which a hero and a keeper collide. */
    reach: 0.55,
    /** How far ahead of Pip the owl aims and the weasel pivots, and how near the toad dares come. */
    minds: { ambush: 4, pivot: 2, shyness: 8 },
    /** Scatter and chase by turns. After the last, they chase for good. */
    timetable: [party.scatter, 20, 7, 20, 5, 20, 5],
    fright: now(BY_LEVEL.fright) * fright * party.fright,
    /** Before the end of a fright, a shield or a fruit. */
    warning: 1.5,
    /** An eaten keeper's stay in the shed. */
    mending: 1.5,
    /** It appears when these shares of the food have been eaten. */
    fruit: { after: [0.3, 0.7], lasts: 9 },
    points: {
      orange: 10,
      seed: 10,
      chilli: 50,
      /** For each keeper eaten on one chilli. Any more are worth the last. */
      keepers: [200, 400, 800, 1600],
      fruit: FRUIT_POINTS.first + FRUIT_POINTS.eachLevel * steps,
    },
    waits: { start: 2, ready: 1.25, gulp: 0.3, ending: 2 },
    /** With several players: the respawn delay, and the invulnerability after it. */
    rejoin: 3,
    shield: 3,
  };
}
