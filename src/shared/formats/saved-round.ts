/** A round kept on this device: its replay, and the shelf that it lies on. */

import * as v from "valibot";
import { MAX_SOURCE_BYTES } from "../bots/troupe.ts";
import { accept } from "../checked.ts";
import { MAX_BOTS } from "../round.ts";
import { type Document, type Format, type Loaded, loadDocument, toDocument } from "./format.ts";
import { REPLAY, type Replay } from "./replay.ts";
import { dateSchema, idSchema, text } from "./schemas.ts";

const envelopeSchema = v.object({
  id: idSchema,
  /** Waiting to be continued, played here, or opened from someone's file or link. */
  shelf: v.picklist(["suspended", "played", "received"]),
  savedAt: dateSchema,
  /** A document of its own, so that replays are migrated in one place. */
  replay: v.unknown(),
  /** The code of its bots, which never goes into a replay. */
  sources: v.optional(v.pipe(v.array(text(MAX_SOURCE_BYTES)), v.maxLength(MAX_BOTS))),
  /** The simulation's state, of use only to the build that saved it. */
  shortcut: v.optional(v.object({ build: text(40), data: v.unknown() })),
});

type Envelope = v.InferOutput<typeof envelopeSchema>;

export interface SavedRound extends Envelope {
  replay: Replay;
}

const ROUND: Format<Envelope> = { name: "round", migrations: [], schema: envelopeSchema };

export function roundToDocument(round: SavedRound): Document {
  return toDocument(ROUND, { ...round, replay: toDocument(REPLAY, round.replay) });
}

export function loadRound(input: unknown): Loaded<SavedRound> {
  const envelope = loadDocument(ROUND, input);
  if (!envelope.ok) return envelope;
  const replay = loadDocument(REPLAY, envelope.value.replay);
  return replay.ok ? accept({ ...envelope.value, replay: replay.value }) : replay;
}
