/** Loads the library, and rebuilds missing or outdated listings. */

import { isNewer, type Loaded } from "../../shared/formats/format.ts";
import type { Progress } from "../../shared/formats/progress.ts";
import type { UserFile } from "../../shared/formats/user-file.ts";
import { isListing, type Listing, listingOf } from "./listing.ts";
import type { StorageError } from "./storage-error.ts";
import { LISTINGS, RECORDS, ROUNDS, type Table, USER_FILES } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

export interface Library {
  /** Newest first. */
  rounds: readonly Listing[];
  progress: readonly Progress[];
  /** Newest first. */
  userFiles: readonly UserFile[];
}

export function newestFirst<Row extends { savedAt: number }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => b.savedAt - a.savedAt);
}

export async function readLibrary(
  transaction: Transaction,
): Promise<{ contents: Library; error?: StorageError }> {
  let error: StorageError | undefined;
  function readable<Row>(loaded: Loaded<Row>): Row[] {
    if (loaded.ok) return [loaded.value];
    error ??= isNewer(loaded) ? "newer" : "damaged";
    return [];
  }
  async function readTable<Row>({ prefix, load }: Table<Row>): Promise<Row[]> {
    return (await transaction.entries(prefix)).flatMap(([, document]) => readable(load(document)));
  }

  const rounds: Listing[] = [];
  const unmatched = new Map(await transaction.entries(LISTINGS));
  for (const key of await transaction.keys(ROUNDS.prefix)) {
    const listingKey = LISTINGS + key.slice(ROUNDS.prefix.length);
    const stored = unmatched.get(listingKey);
    unmatched.delete(listingKey);
    if (isListing(stored)) {
      rounds.push(stored);
      continue;
    }
    for (const round of readable(ROUNDS.load(await transaction.get(key)))) {
      const listing = listingOf(round);
      transaction.writes.set(listingKey, listing);
      rounds.push(listing);
    }
  }
  for (const key of unmatched.keys()) transaction.writes.set(key, undefined);

  const [progress, userFiles] = [await readTable(RECORDS), await readTable(USER_FILES)];
  return {
    contents: { rounds: newestFirst(rounds), progress, userFiles: newestFirst(userFiles) },
    error,
  };
}
