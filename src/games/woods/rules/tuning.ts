/** Every balance number of Out of the Woods, in pixels and seconds. A tile is 16 pixels. */

import type { Difficulty } from "../../../shared/round.ts";
import type { WoodsLevel } from "../model/level.ts";
import { isParty, type Tuning } from "../model/setup.ts";

/** By chapter. Above 180, an upright phone shows too little ahead to react. */
const RUN_SPEEDS = [135, 160, 170, 180];

/** Seconds: a round trip of 300 ms and the longest input delay. */
const ONLINE_ALLOWANCE = 0.4;

/** Only with three or four. */
const PARTY = {
  /** Until a fallen hero comes back as a wisp. */
  returnAfter: 4,
  /** Multiplies the speed on the ground of one who has dropped back in the automatic run. */
  catchUp: 1.15,
};
/** What each player after the second adds to the boss's hits, the mistakes allowed and the rate. */
const PER_EXTRA_PLAYER = { hits: 0.25, mistakes: 0.25, rate: 0.1 };

/** For each phase: seconds between symbols, and the hits that end it. */
const BOSS_PHASES: Record<Difficulty, { every: number; hits: number }[]> = {
  easy: [
    { every: 1.8, hits: 24 },
    { every: 1.5, hits: 30 },
    { every: 1.25, hits: 36 },
  ],
  normal: [
    { every: 1, hits: 39 },
    { every: 0.7, hits: 57 },
    { every: 0.66, hits: 72 },
  ],
  hard: [
    { every: 0.5, hits: 40 },
    { every: 0.33, hits: 80 },
    { every: 0.33, hits: 120 },
  ],
};

/** Difficulty never changes how anything moves, so a level is learned once. */
export function tuningFor(
  { chapter, phase }: WoodsLevel,
  difficulty: Difficulty,
  players: number,
  isOnline = false,
): Tuning {
  const easy = difficulty === "easy";
  const { every = 1, hits = 1 } = BOSS_PHASES[difficulty][phase - 1] ?? {};
  const scale = (what: keyof typeof PER_EXTRA_PLAYER) =>
    1 + PER_EXTRA_PLAYER[what] * Math.max(players - 2, 0);
  return {
    run: RUN_SPEEDS[chapter - 1] ?? 180,
    acceleration: 2000,
    /** The fraction of `acceleration` that applies in the air. */
    airControl: 0.65,
    gravity: 1800,
    /** Gravity is halved below this speed while jump is held. */
    apexSpeed: 80,
    fastestFall: 320,
    jumpSpeed: 210,
    /** For how long holding jump keeps that speed up. */
    jumpHold: 0.2,
    /** Coyote time after leaving a ledge, and the jump buffer before landing. */
    lateJump: 0.1,
    earlyJump: 0.1,
    cornerCorrection: 6,
    bounceSpeed: 580,
    /** The boost multiplies the run, except where the hero runs automatically. */
    slide: { boost: 1.25, shortest: 0.4, longest: 0.9 },
    /** Half of the thrower's speed is added to its own. */
    acorn: { speed: 240, lift: 70, gravity: 420, every: 0.35 },
    /** The delay before an automatic run starts. */
    readying: 1.2,
    /** The furthest two heroes may be apart before one is carried to the other. */
    maxApart: 200,
    ...(isParty({ players }) && { party: PARTY }),
    boardWarning: 0.9,
    /** `warning` is the flight time from launch to meeting the hero. */
    knife: { speed: 130, warning: 1.5 },
    /** They start to rise when a hero comes within reach, and linger after the hero has gone. */
    spikes: { reach: 68, rising: 0.1, linger: 0.6 },
    /** From the touch to the drop. */
    falseFloor: 0.08,
    hopper: { reach: 150, height: 72, airtime: 1.2 },
    /** Without three stars the door stays shut, instead of ending the round. */
    doorForgives: easy,
    /** The delay before the result. The final win is longer, to show the sunrise. */
    ending: { won: phase === BOSS_PHASES[difficulty].length ? 4 : 1.8, lost: 0.7 },
    points: { door: 1000, star: 500, firefly: 50, monster: 100, hit: 100 },
    boss: {
      every: every / scale("rate"),
      hits: Math.round(hits * scale("hits")),
      /** The health that the heroes share. */
      mistakes: Math.round((easy ? 8 : 4) * scale("mistakes")),
      crossing: easy ? 4.5 : 2.8,
      /** `hits` is split into this many waves, with a roar before each. */
      waves: 3,
      /** From a roar to the first symbol. */
      opening: 2.5,
      repeatChance: 0.15,
      /** For this long, a partner who answers a symbol that has just gone makes no mistake. */
      echo: isOnline ? 0.5 + ONLINE_ALLOWANCE : 0.5,
    },
  };
}
