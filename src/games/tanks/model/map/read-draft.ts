/**
 * Reads imported files in any form that Tiled saves, and never throws. It pulls in the JSON and
 * zstd readers, so keep it out of the code that plays a round.
 */

import { accept } from "../../../../shared/checked.ts";
import { EVERY_FORMAT } from "../../../../shared/tiled/every-format.ts";
import {
  companionsAmong,
  type MapFile,
  type MapFiles,
  textOf,
} from "../../../../shared/tiled/files.ts";
import type { Companion } from "../../../../shared/tiled/reading.ts";
import { type MapReading, readMapText } from "./read-map.ts";
import { nameFromFile } from "./settings.ts";

export { groupFiles } from "../../../../shared/tiled/files.ts";
export type { MapFile, MapFiles, MapReading };

/** A map without a name of its own gets its file's. */
export function readDraft({ main, companions = [] }: MapFiles): MapReading {
  return readNamedMap(main, companionsAmong(companions));
}

/** The same, for a caller that can fetch each companion as the map asks for it. */
export function readNamedMap(main: MapFile, companion: Companion): MapReading {
  const reading = readMapText(textOf(main), { companion, formats: EVERY_FORMAT });
  const { draft, level } = reading;
  if (!draft || draft.name) return reading;
  const name = nameFromFile(main.name);
  return {
    ...reading,
    draft: { ...draft, name },
    level: level.ok ? accept({ ...level.value, name }) : level,
  };
}
