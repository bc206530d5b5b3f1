import { accept } from "../../shared/checked.ts";
import { listingOf } from "./list-round.ts";
import { type LibraryReading, readLibrary } from "./read-library.ts";
import { ROUNDS } from "./round-table.ts";
import type { Transaction } from "./transaction.ts";

/** Loads the library, and rebuilds missing or outdated listings from their rounds. */
export function readWholeLibrary(transaction: Transaction): Promise<LibraryReading> {
  return readLibrary(transaction, (document) => {
    const round = ROUNDS.load(document);
    return round.ok ? accept(listingOf(round.value)) : round;
  });
}
