/** The kinds of record in the database. Each has a prefix for its keys, and a stored form. */

import { type Loaded, loadDocument, toDocument } from "../../shared/formats/format.ts";
import { PROGRESS, type Progress, progressId } from "../../shared/formats/progress.ts";
import { USER_FILE, type UserFile } from "../../shared/formats/user-file.ts";

export interface Table<Row> {
  prefix: string;
  idOf(row: Row): string;
  load(document: unknown): Loaded<Row>;
  toStored(row: Row): unknown;
}

export const RECORDS: Table<Progress> = {
  prefix: "progress/",
  idOf: progressId,
  load: (document) => loadDocument(PROGRESS, document),
  toStored: (record) => toDocument(PROGRESS, record),
};

export const USER_FILES: Table<UserFile> = {
  prefix: "work/",
  idOf: ({ id }) => id,
  load: (document) => loadDocument(USER_FILE, document),
  toStored: (userFile) => toDocument(USER_FILE, userFile),
};

/** Under its id: a whole round. Its table is in round-table.ts. */
export const ROUND_PREFIX = "round/";
/** Under a round's id: its `Listing`, which can always be made again from the round. */
export const LISTINGS = "summary/";
/** Under the id of a round that was finished and then deleted: its length in ticks. */
export const TOMBSTONES = "tombstone/";
/** Quarantine for unreadable documents that were overwritten or came in a backup. */
export const SET_ASIDE = "damaged/";
