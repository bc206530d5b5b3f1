/** A live round's input, written synchronously when the page may be about to close. */

import * as v from "valibot";
import type { Format } from "./format.ts";
import { inputEntries } from "./replay.ts";
import { idSchema } from "./schemas.ts";

const journalSchema = v.object({
  /** The stored round that has the setup and the seed. */
  id: idSchema,
  /** Identifies one play session in one tab, since two tabs may be playing the same round. */
  writer: idSchema,
  ...inputEntries,
});

export type Journal = v.InferOutput<typeof journalSchema>;

export const JOURNAL: Format<Journal> = { name: "journal", migrations: [], schema: journalSchema };
