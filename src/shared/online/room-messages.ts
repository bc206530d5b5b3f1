/** What the devices in a room say to each other, besides a round's packets. All of it is checked. */

import * as v from "valibot";
import { gameIdSchema, idSchema, integer, text } from "../formats/schemas.ts";
import { GAME_SPEED } from "../formats/settings.ts";
import { DIFFICULTIES, MAX_BOTS, MAX_LEVEL, MAX_NICKNAME_LENGTH, MAX_PLAYERS } from "../round.ts";
import { tallySchema } from "../tally.ts";
import { DEVICE_ID, MAX_MEMBERS } from "./relay.ts";

/** A "controller" plays without drawing the field. A "screen" only watches. */
export const ROLES = ["player", "controller", "screen"] as const;
export type Role = (typeof ROLES)[number];

/** The picture messages. */
export const EMOTES = ["here", "help", "wait", "go", "thanks", "cheer"] as const;
export type Emote = (typeof EMOTES)[number];

/** A round's config travels compressed, in parts of this many characters. */
export const PART_LENGTH = 8000;
export const MAX_PARTS = 16;
/** The room remembers this many of the devices that were removed from it. */
export const MAX_REMOVED = 64;
const MAX_SPEED = 4;

const deviceSchema = v.pipe(v.string(), v.regex(DEVICE_ID));
const counter = integer(0, Number.MAX_SAFE_INTEGER);
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
/** One nickname for each person at a device. */
const namesSchema = v.pipe(listOf(text(MAX_NICKNAME_LENGTH), MAX_PLAYERS), v.minLength(1));

export const choiceSchema = v.object({
  game: gameIdSchema,
  mode: v.optional(text(24)),
  level: integer(1, MAX_LEVEL),
  difficulty: v.picklist(DIFFICULTIES),
});

/** Null is an empty seat. `person` counts the people at that device. */
const seatSchema = v.nullable(
  v.union([
    v.literal("computer"),
    v.object({ device: deviceSchema, person: integer(0, MAX_PLAYERS - 1) }),
  ]),
);

const roundSchema = v.object({
  id: idSchema,
  /** For each seat and then each bot: the device that plays it, or null for the computer. */
  owners: listOf(v.nullable(deviceSchema), MAX_PLAYERS + MAX_BOTS),
  /** Of the packed config. */
  parts: integer(1, MAX_PARTS),
  hash: counter,
  gameSpeed: integer(GAME_SPEED.min, GAME_SPEED.max),
});

/** The lobby. The host writes it, and every member holds a copy. */
export const roomStateSchema = v.object({
  revision: counter,
  /** In order of arrival. The first that is present is the host. */
  members: listOf(
    v.object({ id: deviceSchema, names: namesSchema, role: v.picklist(ROLES) }),
    MAX_MEMBERS,
  ),
  removed: listOf(deviceSchema, MAX_REMOVED),
  isLocked: v.boolean(),
  choice: choiceSchema,
  seats: v.pipe(listOf(seatSchema, MAX_PLAYERS), v.minLength(1)),
  next: v.nullable(roundSchema),
  round: v.nullable(roundSchema),
  tally: tallySchema,
  /** The latest round that the tally counts. */
  talliedRound: v.nullable(idSchema),
});

/** Anyone may change it. The higher `revision` wins, and then the higher `by`. */
const playbackSchema = v.object({
  round: v.nullable(idSchema),
  revision: counter,
  by: v.nullable(deviceSchema),
  pausedBy: v.nullable(deviceSchema),
  speed: integer(1, MAX_SPEED),
});

/** Sent every second, and when it changes. From a stranger, it asks to join. */
const presenceSchema = v.object({
  type: v.literal("presence"),
  build: text(40),
  names: namesSchema,
  role: v.picklist(ROLES),
  input: v.picklist(["keyboard", "touch", "pad"]),
  gameSpeed: integer(GAME_SPEED.min, GAME_SPEED.max),
  isAway: v.boolean(),
  roundTrip: v.nullable(integer(0, 60_000)),
  /** Of its copy of the lobby. Null before it is admitted. */
  revision: v.nullable(counter),
  /** The next round's id, once it could start it. */
  loaded: v.nullable(idSchema),
});

export const roomMessageSchema = v.variant("type", [
  presenceSchema,
  v.object({ type: v.literal("state"), state: roomStateSchema }),
  v.object({
    type: v.literal("refusal"),
    reason: v.picklist(["full", "locked", "removed", "other-build"]),
  }),
  v.object({ type: v.literal("playback"), playback: playbackSchema }),
  v.object({ type: v.literal("want"), round: idSchema, part: integer(0, MAX_PARTS - 1) }),
  v.object({
    type: v.literal("part"),
    round: idSchema,
    part: integer(0, MAX_PARTS - 1),
    text: text(PART_LENGTH),
  }),
  v.object({ type: v.literal("emote"), emote: v.picklist(EMOTES) }),
  v.object({ type: v.literal("leave") }),
]);

export type RoomMessage = v.InferOutput<typeof roomMessageSchema>;
export type Presence = v.InferOutput<typeof presenceSchema>;
export type Playback = v.InferOutput<typeof playbackSchema>;
export type RoomState = v.InferOutput<typeof roomStateSchema>;
export type RoomRound = v.InferOutput<typeof roundSchema>;
export type RoomSeat = v.InferOutput<typeof seatSchema>;
export type Member = RoomState["members"][number];
export type Choice = v.InferOutput<typeof choiceSchema>;
