/** Apart from the other tables, since a screen that only lists rounds never reads one. */

import { loadRound, roundToDocument, type SavedRound } from "../../shared/formats/saved-round.ts";
import { ROUND_PREFIX, type Table } from "./tables.ts";

export const ROUNDS: Table<SavedRound> = {
  prefix: ROUND_PREFIX,
  idOf: ({ id }) => id,
  load: loadRound,
  toStored: roundToDocument,
};
