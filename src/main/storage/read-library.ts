/** Loads the library from its records and the rounds' listings. */

import { isNewer, type Loaded } from "../../shared/formats/format.ts";
import type { Progress } from "../../shared/formats/progress.ts";
import type { UserFile } from "../../shared/formats/user-file.ts";
import { isListing, type Listing } from "./listing.ts";
import type { StorageError } from "./storage-error.ts";
import { LISTINGS, RECORDS, ROUND_PREFIX, type Table, USER_FILES } from "./tables.ts";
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

export interface LibraryReading {
  contents: Library;
  error?: StorageError;
  /** False if a round was left out for want of a current listing and of `relist`. */
  isWhole: boolean;
}

/** `relist` makes a stored round's listing again, where that is missing or outdated. */
export async function readLibrary(
  transaction: Transaction,
  relist?: (document: unknown) => Loaded<Listing>,
): Promise<LibraryReading> {
  let isWhole = true;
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
  for (const key of await transaction.keys(ROUND_PREFIX)) {
    const listingKey = LISTINGS + key.slice(ROUND_PREFIX.length);
    const stored = unmatched.get(listingKey);
    unmatched.delete(listingKey);
    if (isListing(stored)) {
      rounds.push(stored);
      continue;
    }
    if (!relist) {
      isWhole = false;
      continue;
    }
    for (const listing of readable(relist(await transaction.get(key)))) {
      transaction.writes.set(listingKey, listing);
      rounds.push(listing);
    }
  }
  for (const key of unmatched.keys()) transaction.writes.set(key, undefined);

  const [progress, userFiles] = [await readTable(RECORDS), await readTable(USER_FILES)];
  return {
    contents: { rounds: newestFirst(rounds), progress, userFiles: newestFirst(userFiles) },
    error,
    isWhole,
  };
}
