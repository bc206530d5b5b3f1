/**
 * A player's own map or bot; only its game interprets the text. The stored names predate the types:
 * a `UserFile` is "work" (also in keys and backups), and a `SharedFile` is "gift".
 */

import * as v from "valibot";
import type { FileFormat } from "./file.ts";
import type { Format } from "./format.ts";
import { dateSchema, idSchema, text } from "./schemas.ts";

export const MAX_USER_FILE_NAME_LENGTH = 40;
const MAX_USER_FILE_LENGTH = 4_000_000;

const sharedFileSchema = v.object({
  kind: text(24),
  name: text(MAX_USER_FILE_NAME_LENGTH),
  text: text(MAX_USER_FILE_LENGTH),
});

const userFileSchema = v.object({ ...sharedFileSchema.entries, id: idSchema, savedAt: dateSchema });

export type SharedFile = v.InferOutput<typeof sharedFileSchema>;
export type UserFile = v.InferOutput<typeof userFileSchema>;

export const USER_FILE: Format<UserFile> = { name: "work", migrations: [], schema: userFileSchema };

/** As it travels in a link. */
export const SHARED_FILE: FileFormat<SharedFile> = {
  name: "gift",
  migrations: [],
  schema: sharedFileSchema,
  maxBytes: MAX_USER_FILE_LENGTH,
};
