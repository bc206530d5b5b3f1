/** A round stored on this device: its replay and metadata. */

import * as v from "valibot";
import { accept } from "../checked.ts";
import { MAX_BOTS, MAX_PLAYERS, MAX_SOURCE_BYTES, statusSchema } from "../round.ts";
import { standingSchema } from "../standings.ts";
import { type Document, type Format, type Loaded, loadDocument, toDocument } from "./format.ts";
import { MAX_TICKS, REPLAY, type Replay } from "./replay.ts";
import { dateSchema, idSchema, integer, scoreSchema, text } from "./schemas.ts";

const envelopeSchema = v.object({
  id: idSchema,
  /**
   * The list that it is in ("shelf" is the stored name): Continue, own replays, or imported ones.
   */
  shelf: v.picklist(["suspended", "played", "received"]),
  savedAt: dateSchema,
  /** A document of its own, so that replays are migrated in one place. */
  replay: v.unknown(),
  status: v.optional(statusSchema),
  /** Of a finished round. */
  standings: v.optional(v.pipe(v.array(standingSchema), v.maxLength(MAX_PLAYERS))),
  isPinned: v.optional(v.boolean()),
  /**
   * A save slot holds one round, and a new one evicts the old. With `untilTick`, the round leaves
   * the slot, and so is kept, once it reaches that tick.
   */
  slot: v.optional(v.object({ name: text(40), untilTick: v.optional(integer(0, 2 * MAX_TICKS)) })),
  /** Of a finished round: the best score that it had to beat, and the round that waits after it. */
  previousBest: v.optional(scoreSchema),
  next: v.optional(idSchema),
  /** The code of its bots, which never goes into a replay. */
  sources: v.optional(v.pipe(v.array(text(MAX_SOURCE_BYTES)), v.maxLength(MAX_BOTS))),
  /** The address's parameters that chose its bots or its map, so that a restart finds the latest. */
  parameters: v.optional(v.record(v.string(), v.optional(v.string()))),
  /** The simulation's state, of use only to the build that saved it. */
  savedState: v.optional(v.object({ build: text(40), data: v.unknown() })),
});

type Envelope = v.InferOutput<typeof envelopeSchema>;

export interface SavedRound extends Envelope {
  replay: Replay;
}

const ROUND: Format<Envelope> = {
  name: "round",
  migrations: [
    ({ shortcut, ...fields }) => (shortcut ? { ...fields, savedState: shortcut } : fields),
  ],
  schema: envelopeSchema,
};

export function roundToDocument(round: SavedRound): Document {
  return toDocument(ROUND, { ...round, replay: toDocument(REPLAY, round.replay) });
}

export function loadRound(input: unknown): Loaded<SavedRound> {
  const envelope = loadDocument(ROUND, input);
  if (!envelope.ok) return envelope;
  const replay = loadDocument(REPLAY, envelope.value.replay);
  return replay.ok ? accept({ ...envelope.value, replay: replay.value }) : replay;
}

export function withoutSavedState({ savedState: _savedState, ...round }: SavedRound): SavedRound {
  return round;
}
