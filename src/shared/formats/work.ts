/** Something that a player has made, such as a map or a bot. Its game gives its text a meaning. */

import * as v from "valibot";
import type { FileFormat } from "./file.ts";
import type { Format } from "./format.ts";
import { dateSchema, idSchema, text } from "./schemas.ts";

export const MAX_WORK_NAME_LENGTH = 40;
const MAX_WORK_LENGTH = 4_000_000;

const sharedWorkSchema = v.object({
  kind: text(24),
  name: text(MAX_WORK_NAME_LENGTH),
  text: text(MAX_WORK_LENGTH),
});

const workSchema = v.object({ ...sharedWorkSchema.entries, id: idSchema, savedAt: dateSchema });

export type SharedWork = v.InferOutput<typeof sharedWorkSchema>;
export type Work = v.InferOutput<typeof workSchema>;

export const WORK: Format<Work> = { name: "work", migrations: [], schema: workSchema };

/** As it travels in a link. */
export const SHARED_WORK: FileFormat<SharedWork> = {
  name: "gift",
  migrations: [],
  schema: sharedWorkSchema,
  maxBytes: MAX_WORK_LENGTH,
};
