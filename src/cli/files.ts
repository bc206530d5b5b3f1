/** Reads and writes the files that a user names. Nothing much over its limit is ever held. */

import { createReadStream } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { decodeText, writeFile as toFile } from "../shared/formats/file.ts";
import { REPLAY, type Replay } from "../shared/formats/replay.ts";
import { cliText } from "../shared/text/catalogue.ts";
import { Complaint, systemCause } from "./complaint.ts";

const STANDARD_INPUT = "-";

export function inputName(path: string): string {
  return path === STANDARD_INPUT ? cliText.standardInput : path;
}

export async function readText(path: string, limitBytes: number): Promise<string> {
  return decodeText(await readBytes(path, limitBytes));
}

export async function readBytes(path: string, limitBytes: number): Promise<Uint8Array> {
  const name = inputName(path);
  const bytes = await readWithin(path, limitBytes).catch((error) => {
    throw Complaint.about(name, cliText.cannotRead(systemCause(error)));
  });
  if (!bytes) throw Complaint.refusing(name, [{ code: "too-large", limitBytes }]);
  return bytes;
}

/** Refuses a replay that is too large to be read back. */
export async function writeReplay(path: string, replay: Replay): Promise<void> {
  const text = toFile(REPLAY, replay);
  if (Buffer.byteLength(text) > REPLAY.maxBytes) {
    throw Complaint.refusing(path, [{ code: "too-large", limitBytes: REPLAY.maxBytes }]);
  }
  await writeFile(path, text).catch((error) => {
    throw Complaint.about(path, cliText.cannotWrite(systemCause(error)));
  });
}

/** Null if there is too much. A pipe has no size to check beforehand, so the bytes are counted too. */
async function readWithin(path: string, limitBytes: number): Promise<Uint8Array | null> {
  if (path !== STANDARD_INPUT) {
    const entry = await stat(path);
    if (entry.isFile() && entry.size > limitBytes) return null;
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > limitBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
