/**
 * Everything that decides a round of Out of the Woods besides its seed and its actions. The bounds
 * keep every speed under a tile a tick, so that nothing can pass through a wall, and limit how many
 * acorns, spikes and symbols can be out at once.
 */

import * as v from "valibot";
import { MAX_TICKS } from "../../../shared/formats/replay.ts";
import { between, integer } from "../../../shared/formats/schemas.ts";
import { baseSetupEntries, MAX_PLAYERS } from "../../../shared/round.ts";
import { levelSchema, MAX_OF_A_KIND } from "./level.ts";
import { SYMBOLS } from "./symbols.ts";

const seconds = between(0, 60);
const period = between(0.05, 60);
const speed = between(1, 600);
const acceleration = between(1, 10_000);
const distance = between(0, 2000);
const points = integer(0, 100_000);

/** rules/tuning.ts documents each value and its unit. */
const tuningSchema = v.object({
  run: speed,
  acceleration,
  airControl: between(0, 1),
  gravity: acceleration,
  apexSpeed: speed,
  fastestFall: speed,
  jumpSpeed: speed,
  jumpHold: seconds,
  lateJump: seconds,
  earlyJump: seconds,
  cornerCorrection: integer(0, 8),
  bounceSpeed: speed,
  slide: v.object({ boost: between(1, 1.5), shortest: seconds, longest: seconds }),
  acorn: v.object({ speed, lift: speed, gravity: acceleration, every: between(0.2, 60) }),
  readying: seconds,
  maxApart: distance,
  party: v.optional(v.object({ returnAfter: seconds, catchUp: between(1, 1.5) })),
  boardWarning: seconds,
  knife: v.object({ speed, warning: period }),
  spikes: v.object({ reach: between(0, 96), rising: between(0.05, 1), linger: between(0, 2) }),
  falseFloor: seconds,
  hopper: v.object({ reach: distance, height: distance, airtime: period }),
  doorForgives: v.boolean(),
  ending: v.object({ won: seconds, lost: seconds }),
  points: v.object({ door: points, star: points, firefly: points, monster: points, hit: points }),
  boss: v.object({
    hits: integer(1, 999),
    mistakes: integer(1, 99),
    every: between(0.25, 60),
    crossing: between(0.05, 8),
    waves: integer(1, 10),
    opening: seconds,
    repeatChance: between(0, 1),
    echo: seconds,
  }),
});

const cell = integer(0, 1_000_000);
const MAX_TAKEN = 2000;
const seats = v.pipe(v.array(v.nullable(integer(0, MAX_PLAYERS - 1))), v.maxLength(MAX_TAKEN));

/** What an attempt at a level inherits from the attempts before it. */
const attemptSchema = v.object({
  checkpoint: v.nullable(cell),
  /** The cells of the stars and fireflies that have been taken. */
  taken: v.pipe(v.array(cell), v.maxLength(MAX_TAKEN)),
  /** Indices into `map.monsters`. */
  knockedOut: v.pipe(v.array(integer(0, MAX_OF_A_KIND)), v.maxLength(MAX_OF_A_KIND)),
  /** With several players: the seat that earned each of `taken` and `knockedOut`, if known. */
  takenBy: v.optional(seats),
  knockedOutBy: v.optional(seats),
  /** The starting value of `state.clock`, which positions boards and patrols. Defaults to 0. */
  clock: v.optional(integer(0, 100 * MAX_TICKS)),
  /** Whether it follows a lost round or a restart from a checkpoint, with or without a death. */
  isRetry: v.boolean(),
  deaths: integer(0, 1_000_000),
  ticks: integer(0, 100 * MAX_TICKS),
});

export const setupSchema = v.object({
  ...baseSetupEntries,
  map: levelSchema,
  tuning: tuningSchema,
  /** The boss's symbols, as indices into SYMBOLS. */
  alphabet: v.pipe(
    v.array(integer(0, SYMBOLS.length - 1)),
    v.minLength(1),
    v.maxLength(SYMBOLS.length),
  ),
  attempt: attemptSchema,
});

export type WoodsSetup = v.InferOutput<typeof setupSchema>;
export type Tuning = WoodsSetup["tuning"];
export type Attempt = WoodsSetup["attempt"];

/** Three or more, for whom some rules differ from those for a pair. */
export function isParty({ players }: { players: number }): boolean {
  return players > 2;
}

/** The boss's health at the end of the wave that it is in. */
export function endOfWave(health: number, { hits, waves }: Tuning["boss"]): number {
  const length = Math.ceil(hits / waves);
  return Math.max(Math.ceil(health / length) - 1, 0) * length;
}
