/** Reads input files, and stops reading at a size limit. */

import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { decodeText } from "../shared/formats/file.ts";
import { CliError, systemCause } from "./cli-error.ts";
import { cliText } from "./text.ts";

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
    throw CliError.about(name, cliText.cannotRead(systemCause(error)));
  });
  if (!bytes) throw CliError.refusing(name, [{ code: "too-large", limitBytes }]);
  return bytes;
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
