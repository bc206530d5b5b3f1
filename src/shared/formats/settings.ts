/** A player's preferences, and the hints that they no longer need. */

import * as v from "valibot";
import { PARTY_SEATS, partyOfSize } from "../party.ts";
import { DIFFICULTIES, MAX_NICKNAME_LENGTH, MAX_PLAYERS } from "../round.ts";
import { BINDINGS, DEFAULT_KEYS, withBindableKeys } from "./bindable-keys.ts";
import type { Fields, Format } from "./format.ts";
import { dateSchema, integer, text } from "./schemas.ts";

export const STICK_KINDS = ["floating", "fixed", "pad"] as const;
/** Of two people. More sit round the table. */
export const SEATINGS = ["side-by-side", "face-to-face"] as const;

/** Percentages. */
export const GAME_SPEED = { min: 50, max: 100 } as const;
export const STICK_SIZE = { min: 70, max: 130 } as const;
export const STICK_OPACITY = { min: 30, max: 100 } as const;

export type Seating = (typeof SEATINGS)[number];

const name = text(40);
const playerSchema = v.object({
  nickname: text(MAX_NICKNAME_LENGTH),
  autoFire: v.boolean(),
  /** Its first place in the list, once the party screen has reordered that. */
  profile: v.optional(integer(0, MAX_PLAYERS - 1)),
});

const settingsSchema = v.object({
  /** A language tag. Without one, the browser's languages decide. */
  language: v.optional(name),
  muted: v.boolean(),
  musicVolume: integer(0, 100),
  effectsVolume: integer(0, 100),
  vibration: v.boolean(),
  /** The system's own preference also turns it on. */
  reducedMotion: v.boolean(),
  gameSpeed: integer(GAME_SPEED.min, GAME_SPEED.max),
  players: v.pipe(v.array(playerSchema), v.length(MAX_PLAYERS)),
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
  party: v.pipe(v.array(v.picklist(PARTY_SEATS)), v.maxLength(MAX_PLAYERS), v.includes("person")),
  /** When the tally was last started afresh. */
  tallyFrom: dateSchema,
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
  players: Array.from({ length: MAX_PLAYERS }, () => ({ nickname: "", autoFire: false })),
  keys: DEFAULT_KEYS,
  keyLabels: {},
  stickKind: "floating",
  stickSize: 100,
  stickOpacity: 100,
  leftHanded: false,
  seating: "side-by-side",
  party: ["person"],
  tallyFrom: 0,
  difficulty: "normal",
  gameOptions: {},
  hintsLearned: [],
};

/** Version 1 had two players. The others get their default keys, less those already in use. */
function addPlayers(fields: Fields): Fields {
  const { players, keys, party } = fields as Omit<Settings, "party"> & { party: string };
  const taken = Object.values(keys).flat();
  const added = BINDINGS.map((name) => [
    name,
    DEFAULT_KEYS[name].filter((code) => !taken.includes(code)),
  ]);
  return {
    ...fields,
    players: DEFAULT_SETTINGS.players.map((player, index) => players[index] ?? player),
    keys: withBindableKeys({ ...Object.fromEntries(added), ...keys }, DEFAULT_KEYS),
    tallyFrom: 0,
    party: partyOfSize(party === "solo" ? 1 : 2, party === "pair" ? 2 : 1),
  };
}

export const SETTINGS: Format<Settings> = {
  name: "settings",
  migrations: [addPlayers],
  schema: settingsSchema,
};
