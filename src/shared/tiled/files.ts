/** Sorts files that were chosen together into maps and the tilesets and templates that they use. */

import { decodeText } from "../formats/file.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import type { Companion } from "./reading.ts";

export interface MapFile {
  /** With or without folders. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

export interface MapFiles {
  readonly main: MapFile;
  /** Tilesets and templates. Those that the map does not use are never read. */
  readonly companions?: readonly MapFile[];
}

const COMPANION_NAME = /\.(tsx|tsj|tx|tj|png|jpe?g|gif|bmp|webp|tiled-project|tiled-session)$/i;
const COMPANION_JSON = /"type"\s*:\s*"(tileset|template)"/;
const MAP_JSON = /"(layers|tilesets)"\s*:\s*\[/;

/**
 * One entry for each map, with all the companions. If there is no map, every file counts as one, so
 * that each gets a refusal that says what it is.
 */
export function groupFiles(files: readonly MapFile[]): MapFiles[] {
  const companions = files.filter(isCompanion);
  const maps = files.filter((file) => !companions.includes(file));
  return (maps.length > 0 ? maps : files).map((main) => ({ main, companions }));
}

export function textOf({ content }: MapFile): string {
  if (typeof content === "string") return content;
  // UTF-16 takes two bytes per character. A file that is truncated here is over the limit anyway.
  return decodeText(content.subarray(0, 2 * (MAX_FILE_BYTES + 2)));
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

/** A file picker gives no folders, so a path is matched by its last part, in any letter case. */
export function companionsAmong(files: readonly MapFile[]): Companion {
  const keyOf = (path: string) => baseName(path).normalize().toLowerCase();
  const byKey = new Map(files.map((file) => [keyOf(file.name), file]));
  return (path) => {
    const file = byKey.get(keyOf(path));
    return file && textOf(file);
  };
}

function isCompanion(file: MapFile): boolean {
  if (COMPANION_NAME.test(file.name)) return true;
  if (!/\.json$/i.test(file.name)) return false;
  const text = textOf(file);
  return COMPANION_JSON.test(text) && !MAP_JSON.test(text);
}
