/** A player's preferences, and the hints that they no longer need. */

import * as v from "valibot";
import { DIFFICULTIES, PARTIES } from "../round.ts";
import { BINDINGS, DEFAULT_KEYS, withBindableKeys } from "./bindable-keys.ts";
import type { Format } from "./format.ts";
import { MAX_NICKNAME_LENGTH } from "./replay.ts";
import { integer, text } from "./schemas.ts";

export const STICK_KINDS = ["floating", "fixed", "pad"] as const;
export const SEATINGS = ["side-by-side", "face-to-face"] as const;

/** Percentages. */
export const GAME_SPEED = { min: 50, max: 100 } as const;
export const STICK_SIZE = { min: 70, max: 130 } as const;
export const STICK_OPACITY = { min: 30, max: 100 } as const;

export type Seating = (typeof SEATINGS)[number];

const name = text(40);
const playerSchema = v.object({ nickname: text(MAX_NICKNAME_LENGTH), autoFire: v.boolean() });

const settingsSchema = v.object({
  muted: v.boolean(),
  musicVolume: integer(0, 100),
  effectsVolume: integer(0, 100),
  vibration: v.boolean(),
  /** The system's own preference also turns it on. */
  reducedMotion: v.boolean(),
  gameSpeed: integer(GAME_SPEED.min, GAME_SPEED.max),
  players: v.strictTuple([playerSchema, playerSchema]),
  keys: v.pipe(
    v.object(v.entriesFromList(BINDINGS, v.pipe(v.array(name), v.minLength(1)))),
    v.transform((keys) => withBindableKeys(keys, DEFAULT_KEYS)),
  ),
  /** What each rebound key had printed on it, for browsers that cannot be asked. */
  keyLabels: v.record(name, name),
  stickKind: v.picklist(STICK_KINDS),
  stickSize: integer(STICK_SIZE.min, STICK_SIZE.max),
  stickOpacity: integer(STICK_OPACITY.min, STICK_OPACITY.max),
  leftHanded: v.boolean(),
  seating: v.picklist(SEATINGS),
  party: v.picklist(PARTIES),
  difficulty: v.picklist(DIFFICULTIES),
  /** By game, then by option. */
  gameOptions: v.record(name, v.record(name, name)),
  hintsLearned: v.array(name),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  muted: false,
  musicVolume: 80,
  effectsVolume: 90,
  vibration: true,
  reducedMotion: false,
  gameSpeed: 100,
  players: [
    { nickname: "", autoFire: false },
    { nickname: "", autoFire: false },
  ],
  keys: DEFAULT_KEYS,
  keyLabels: {},
  stickKind: "floating",
  stickSize: 100,
  stickOpacity: 100,
  leftHanded: false,
  seating: "side-by-side",
  party: "solo",
  difficulty: "normal",
  gameOptions: {},
  hintsLearned: [],
};

export const SETTINGS: Format<Settings> = {
  name: "settings",
  migrations: [],
  schema: settingsSchema,
};
