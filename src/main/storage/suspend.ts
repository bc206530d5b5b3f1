/** Saves run during play, so a round that is already on its shelf is written without reading all. */

import { roundToDocument, type SavedRound } from "../../shared/formats/saved-round.ts";
import { carriesOn, withSave } from "./branches.ts";
import { transact } from "./database.ts";
import { newestFirst, readStock, roundKey } from "./holdings.ts";
import { changeLibrary, library } from "./library.ts";
import { withoutRound } from "./shelves.ts";

export function saveSuspended(round: SavedRound): Promise<void> {
  return changeLibrary(
    round.id,
    (holdings) => withSave(holdings, round),
    () => overwrite(round).catch(() => false),
  );
}

async function overwrite(round: SavedRound): Promise<boolean> {
  const key = roundKey(round);
  let isShelved = false;
  await transact((documents) => {
    const [earlier] = readStock(documents).rounds;
    isShelved = earlier?.shelf === "suspended" && carriesOn(round.replay, earlier.replay);
    return new Map(isShelved ? [[key, roundToDocument(round)]] : []);
  }, key);
  if (!isShelved) return false;
  const { rounds } = withoutRound(library.value, round.id);
  library.set({ ...library.value, rounds: newestFirst([round, ...rounds]) });
  return true;
}
