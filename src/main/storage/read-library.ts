/** Reads what the screens show, and brings the rounds' listings into step with the rounds. */

import { isNewer, type Loaded } from "../../shared/formats/format.ts";
import type { Progress } from "../../shared/formats/progress.ts";
import type { Work } from "../../shared/formats/work.ts";
import { isListing, type Listing, listingOf } from "./listing.ts";
import { LISTINGS, RECORDS, ROUNDS, type Table, WORKS } from "./tables.ts";
import type { Transaction } from "./transaction.ts";
import type { StorageTrouble } from "./trouble.ts";

export interface Library {
  /** Newest first. */
  rounds: readonly Listing[];
  progress: readonly Progress[];
  /** Newest first. */
  works: readonly Work[];
}

export function newestFirst<Row extends { savedAt: number }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => b.savedAt - a.savedAt);
}

export async function readLibrary(
  transaction: Transaction,
): Promise<{ contents: Library; trouble?: StorageTrouble }> {
  let trouble: StorageTrouble | undefined;
  function readable<Row>(loaded: Loaded<Row>): Row[] {
    if (loaded.ok) return [loaded.value];
    trouble ??= isNewer(loaded) ? "newer" : "damaged";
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

  const [progress, works] = [await readTable(RECORDS), await readTable(WORKS)];
  return {
    contents: { rounds: newestFirst(rounds), progress, works: newestFirst(works) },
    trouble,
  };
}
