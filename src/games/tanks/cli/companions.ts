/** Finds the tilesets and templates that a map names: where it says, or else beside it. */

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { baseName, textOf } from "../../../shared/tiled/files.ts";
import { MAX_FILE_BYTES } from "../../../shared/tiled/limits.ts";
import type { Companion } from "../../../shared/tiled/reading.ts";

export function companionsInFolder(folder: string): Companion {
  return (name) => {
    const content = readStart(resolve(folder, name)) ?? readStart(join(folder, baseName(name)));
    return content && textOf({ name, content });
  };
}

/** Enough of a file to tell that it is too large. A map may name a pipe, which would never end. */
function readStart(path: string): Uint8Array | undefined {
  let descriptor: number | undefined;
  try {
    const entry = statSync(path, { throwIfNoEntry: false });
    if (!entry?.isFile()) return undefined;
    descriptor = openSync(path, "r");
    const bytes = new Uint8Array(Math.min(entry.size, MAX_FILE_BYTES + 1));
    return bytes.subarray(0, readSync(descriptor, bytes));
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
