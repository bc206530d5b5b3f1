/** Imports a replay from a file or a link. It is stored only after it verifies. */

import { readFile } from "../../shared/formats/file.ts";
import { readLink } from "../../shared/formats/link.ts";
import { REPLAY, type Replay } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { hashData } from "../../shared/hash.ts";
import { valueOrFail } from "../failure.ts";
import { readPickedFile } from "../platform/files.ts";
import { simulation } from "../simulation/client.ts";
import { IMPORTED } from "../storage/listing.ts";
import { addReceived, receivedRound } from "../storage/rounds.ts";

export async function receiveFile(file: File): Promise<SavedRound> {
  return receive(valueOrFail(readFile(REPLAY, await readPickedFile(file, REPLAY.maxBytes))));
}

export async function receiveLink(link: string): Promise<SavedRound> {
  return receive(valueOrFail(readLink(link)));
}

/** The id is a content hash, so importing twice stores one copy. */
async function receive(given: Replay): Promise<SavedRound> {
  const save = valueOrFail(await simulation().rerun((worker) => worker.verify(given)));
  const id = `${IMPORTED}${hashData(given).toString(36)}-${given.ticks.toString(36)}`;
  const round = receivedRound(id, save);
  await addReceived(round);
  return round;
}
