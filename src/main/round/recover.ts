/** Repairs stored rounds by re-simulating them in the worker. */

import type { Journal } from "../../shared/formats/journal.ts";
import { simulation } from "../simulation/client.ts";
import { readJournals, removeJournal } from "../storage/journals.ts";
import { findRound, updateRound } from "../storage/rounds.ts";
import { storageError } from "../storage/storage-error.ts";
import { storeSave } from "./store-save.ts";

let recovering: Promise<unknown> = Promise.resolve();

/**
 * Stores input that was journalled after the last save. If a download or a write fails, the journal
 * is kept for the next attempt.
 */
export function recoverJournals(): Promise<void> {
  const done = recovering.then(async () => {
    for (const journal of readJournals()) await recover(journal).catch(console.error);
  });
  recovering = done;
  return done;
}

async function recover({ id, writer, ticks, tracks }: Journal): Promise<void> {
  const round = await findRound(id);
  const save =
    round && (await simulation().call((worker) => worker.rebuild(round.replay, { ticks, tracks })));
  if (round && save?.ok) await storeSave(round, save.value, writer);
  if (storageError.value !== "unwritable") removeJournal(writer);
}

/** For a round in format 1, which has no status. */
export async function addStatus(id: string): Promise<void> {
  const round = await findRound(id);
  if (!round || round.status) return;
  const save = await simulation().call((worker) => worker.rebuild(round.replay, round.replay));
  if (save.ok) await updateRound(id, { status: save.value.status });
}
