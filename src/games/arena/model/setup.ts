/** Everything that decides a match besides its seed and its actions. No bot's code is in it. */

import * as v from "valibot";
import { between, integer, text } from "../../../shared/formats/schemas.ts";
import { baseSetupEntries, playerCountWithBots } from "../../../shared/round.ts";
import { levelSchema, MAX_TANKS } from "./level.ts";
import { LOOK_NAMES } from "./looks.ts";

export const MAX_BOT_NAME_LENGTH = 40;

const amount = integer(0, 1000);

/** See rules/tuning.ts for each field's meaning and unit. */
const tuningSchema = v.object({
  health: integer(1, 1000),
  // With the shell's least speed, these bound how many shells fly at once, and so a tick's cost.
  armed: v.object({ most: integer(1, 100), cost: integer(5, 1000) }),
  stamina: v.object({ most: integer(1, 1000), cost: amount }),
  staminaPause: amount,
  nitroGears: integer(0, 8),
  skidSpeed: between(0, 100),
  recoil: between(0, 4),
  shell: v.object({ speed: between(10, 100), damage: amount, fading: between(0, 1) }),
  immortality: amount,
  respawn: integer(1, 1000),
  powerUp: v.object({ lasts: amount, returns: integer(1, 1000), factor: between(1, 10) }),
  ending: amount,
});

/** Tanks are numbered from 0: the `players` who drive by hand, and then the `bots`. */
export const setupSchema = v.pipe(
  v.object({
    ...baseSetupEntries,
    players: playerCountWithBots,
    bots: integer(0, MAX_TANKS),
    /** One of each for each tank. */
    names: v.pipe(v.array(text(MAX_BOT_NAME_LENGTH)), v.minLength(1), v.maxLength(MAX_TANKS)),
    looks: v.pipe(v.array(v.picklist(LOOK_NAMES)), v.maxLength(MAX_TANKS)),
    /** How many ticks are shown for each 200 ms. It changes nothing in the match. */
    pace: integer(1, 4),
    map: levelSchema,
    tuning: tuningSchema,
  }),
  v.forward(
    v.check(({ names, players, bots }) => names.length === players + bots),
    ["names"],
  ),
);

export type ArenaSetup = v.InferOutput<typeof setupSchema>;
export type Tuning = ArenaSetup["tuning"];
