/** Everything that decides a round of Muncher besides its seed and its actions. */

import * as v from "valibot";
import { between, integer, scoreSchema } from "../../../shared/formats/schemas.ts";
import { baseSetupEntries } from "../../../shared/round.ts";
import { levelSchema } from "./level.ts";
import { KEEPERS } from "./snapshot.ts";

/** For one or two players. */
export const EXTRA_LIFE_POINTS = 10_000;

export const MAX_LIVES = 99;

const seconds = between(0, 600);
const speed = between(1, 20);
const cells = integer(0, 32);
const points = integer(0, 100_000);

function listOf<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(v.array(item), v.minLength(1), v.maxLength(most));
}

const keeperSchema = v.object({
  kind: v.picklist(KEEPERS),
  corner: v.object({ across: between(0, 1), down: between(0, 1) }),
  stall: integer(-1, 1),
  leavesAfter: seconds,
});

/** rules/hunt/tuning.ts documents each value and its unit. */
const huntSchema = v.object({
  turnsEach: integer(1, 10),
  turn: between(1, 120),
  sprint: v.object({ after: seconds, speed }),
  assistWithin: cells,
  points: v.object({ catch: points, assist: points, getaway: points }),
});

/** rules/tuning.ts documents each value and its unit. */
const tuningSchema = v.object({
  orchardStep: between(0.05, 2),
  raceCountdown: v.optional(seconds),
  lives: integer(1, MAX_LIVES),
  extraLifeAt: integer(1, 1_000_000),
  keepers: listOf(keeperSchema, 8),
  dawdle: seconds,
  speeds: v.object({ hero: speed, keeper: speed, tunnel: speed, fleeing: speed, eaten: speed }),
  cornering: between(0, 0.5),
  reach: between(0.4, 1),
  minds: v.object({ ambush: cells, pivot: cells, shyness: cells }),
  timetable: listOf(seconds, 16),
  fright: seconds,
  warning: seconds,
  mending: seconds,
  fruit: v.object({ after: listOf(between(0, 1), 8), lasts: seconds }),
  points: v.object({
    orange: points,
    seed: points,
    chilli: points,
    keepers: listOf(points, 8),
    fruit: points,
  }),
  waits: v.object({ start: seconds, ready: seconds, gulp: seconds, ending: seconds }),
  rejoin: seconds,
  shield: seconds,
  hunt: v.optional(huntSchema),
});

/** Carried over from the previous maze, by player. */
export const carrySchema = v.array(v.object({ lives: integer(1, MAX_LIVES), score: scoreSchema }));

/** The round is played by the Orchard's rules if the map's theme is "orchard". */
export const setupSchema = v.pipe(
  v.object({ ...baseSetupEntries, map: levelSchema, tuning: tuningSchema, carry: carrySchema }),
  v.forward(
    v.check(({ carry, players }) => carry.length === players),
    ["carry"],
  ),
  // Only a hunt has a hunt's tuning. It needs a maze, and a keeper for each player but Pip.
  v.forward(
    v.check(({ mode, players, map, tuning }) =>
      mode === "hunt"
        ? tuning.hunt !== undefined &&
          map.theme !== "orchard" &&
          players > 1 &&
          tuning.keepers.length >= players - 1
        : tuning.hunt === undefined,
    ),
    ["mode"],
  ),
);

export type MuncherSetup = v.InferOutput<typeof setupSchema>;
export type Tuning = MuncherSetup["tuning"];
export type HuntTuning = v.InferOutput<typeof huntSchema>;
export type Carry = MuncherSetup["carry"];
