/** Unpacks imported zip archives. */

import { unzipSync } from "fflate";
import type { MapFile } from "../../../../shared/tiled/files.ts";
import { MAX_FILE_BYTES } from "../../../../shared/tiled/limits.ts";

/** Of one archive, unpacked. */
const MAX_BYTES = 8 * MAX_FILE_BYTES;
const MAX_FILES = 200;
const TILED_FILE = /(^|\/)[^./][^/]*\.(tmx|tmj|json|tsx|tsj|tx|tj)$/i;
const SIGNATURE = [0x50, 0x4b, 3, 4];

/** By its name or, as a pipe has none, by its first bytes. */
export function isArchive(file: MapFile): file is MapFile & { content: Uint8Array } {
  const { name, content } = file;
  if (typeof content === "string") return false;
  return /\.zip$/i.test(name) || SIGNATURE.every((byte, index) => content[index] === byte);
}

/** Tiled's files in an archive, or none if it is damaged or too large. Other files pass through. */
export function unpack(file: MapFile): MapFile[] {
  if (!isArchive(file)) return [file];
  let [bytes, count] = [0, 0];
  try {
    const entries = unzipSync(file.content, {
      filter({ name, originalSize, size }) {
        if (!TILED_FILE.test(name)) return false;
        bytes += Math.max(originalSize, size);
        if (bytes > MAX_BYTES || ++count > MAX_FILES) throw new RangeError("Too much to unpack");
        return true;
      },
    });
    return Object.entries(entries).map(([name, content]) => ({ name, content }));
  } catch {
    return [];
  }
}
