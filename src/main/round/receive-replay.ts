/** Someone's replay, from a file or a link. It is kept only once it has been re-run and found true. */

import { readFile } from "../../shared/formats/file.ts";
import { readLink } from "../../shared/formats/link.ts";
import { REPLAY, type Replay } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { valueOrFail } from "../failure.ts";
import { readPickedFile } from "../platform/files.ts";
import { simulation } from "../simulation/client.ts";
import { changeLibrary } from "../storage/library.ts";
import { withRound } from "../storage/shelves.ts";
import { finished } from "./round-keeper.ts";

export async function receiveFile(file: File): Promise<SavedRound> {
  return receive(valueOrFail(readFile(REPLAY, await readPickedFile(file, REPLAY.maxBytes))));
}

export async function receiveLink(link: string): Promise<SavedRound> {
  return receive(valueOrFail(readLink(link)));
}

async function receive(replay: Replay): Promise<SavedRound> {
  const client = simulation();
  const opened = await client.call((worker) => worker.open({ kind: "watch", replay }));
  const { session } = valueOrFail(opened);
  await client.call((worker) => worker.close(session));
  const saved = finished({ replay }, "received");
  await changeLibrary(saved.id, (holdings) => withRound(holdings, saved));
  return saved;
}
