/** Saves a replay for `--out`. It replaces nothing but a replay, and never leaves part of a file. */

import { randomUUID } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { access, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { readFile as fromFile, writeFile as toFile } from "../shared/formats/file.ts";
import { REPLAY, type Replay } from "../shared/formats/replay.ts";
import { CliError, systemCause } from "./cli-error.ts";
import { readText } from "./files.ts";
import { escapeJson } from "./output.ts";
import { cliText } from "./text.ts";

/** Call it before playing. `inputs` are the files that the command reads. */
export async function checkReplayOutput(path: string, inputs: readonly string[] = []) {
  await reportingErrors(path, () => inspect(path, inputs));
}

export async function writeReplay(path: string, replay: Replay): Promise<void> {
  const text = `${escapeJson(toFile(REPLAY, replay).trimEnd())}\n`;
  if (Buffer.byteLength(text) > REPLAY.maxBytes) {
    throw CliError.refusing(path, [{ code: "too-large", limitBytes: REPLAY.maxBytes }]);
  }
  await reportingErrors(path, async () => {
    // Something else may have been saved under this name during a long match.
    const existing = await inspect(path, []);
    if (!existing) await writeAtomically(path, text);
    else if (existing.isFile()) await writeAtomically(await realpath(path), text, existing.mode);
    else await writeFile(path, text);
  });
}

/** What is at the path, if anything. Throws unless a replay may be written there. */
async function inspect(path: string, inputs: readonly string[]): Promise<Stats | undefined> {
  if (path === "") throw CliError.about("--out", cliText.out.noName);
  const existing = await statIfPresent(path);
  if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep)) {
    throw CliError.about(path, cliText.cannotWrite(cliText.systemCause("EISDIR")));
  }
  if (existing) await access(path, constants.W_OK);
  // A pipe or a terminal holds nothing that could be lost.
  if (existing?.isFIFO() || existing?.isCharacterDevice()) return existing;
  if (existing && !(await isReplaceable(path, existing, inputs))) {
    throw CliError.about(path, cliText.out.notAReplay);
  }
  await access(dirname(existing ? await realpath(path) : path), constants.W_OK);
  return existing;
}

async function isReplaceable(path: string, file: Stats, inputs: readonly string[]) {
  if (!file.isFile() || file.size > REPLAY.maxBytes) return false;
  if (file.size > 0) {
    const text = await readText(await realpath(path), REPLAY.maxBytes);
    return fromFile(REPLAY, text, { ignoreChecksum: true }).ok;
  }
  // An empty file may come from `mktemp`, but is also a valid bot, so refuse it if it is an input.
  const read = await Promise.all(inputs.map(statIfPresent));
  return !read.some((input) => input?.ino === file.ino && input.dev === file.dev);
}

/** A rename within one folder is atomic, so the path holds the old file or the whole new one. */
async function writeAtomically(path: string, text: string, mode?: number): Promise<void> {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, text, { flag: "wx", mode, flush: true });
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

function statIfPresent(path: string): Promise<Stats | undefined> {
  return stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return undefined;
    throw error;
  });
}

async function reportingErrors(path: string, task: () => Promise<unknown>): Promise<void> {
  await task().catch((error) => {
    throw error instanceof CliError
      ? error
      : CliError.about(path, cliText.cannotWrite(systemCause(error)));
  });
}
