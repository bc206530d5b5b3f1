/** Where a map from a file or a link goes. It never takes the place of another by itself. */

import type { MapDraft } from "../map/draft.ts";
import { nameFromFile, tidyName } from "../map/settings.ts";
import { freeName } from "./map-names.ts";
import { digestOf, isSameField, type KeptMap, MAX_FILE_NAME_LENGTH } from "./own-map.ts";

export interface Arrival {
  outcome: "added" | "unchanged";
  map: KeptMap;
  /** The latest map from a file of this name, or else of this map's name. The player may replace it. */
  earlier?: KeptMap;
}

/** `kept` is newest first. `fileName` is empty for a link. */
export function planArrival(
  kept: readonly KeptMap[],
  fileName: string,
  draft: MapDraft,
  newId: string,
): Arrival {
  const same = findSameMap(kept, draft, fileName);
  if (same) return { outcome: "unchanged", map: same };

  const origin = { file: fileName.slice(-MAX_FILE_NAME_LENGTH), digest: digestOf(draft) };
  const earlier =
    kept.find((map) => origin.file !== "" && map.origin?.file === origin.file) ??
    kept.find((map) => map.draft.name === draft.name);
  const map = { id: newId, draft: { ...draft, name: freeName(draft.name, kept) }, origin };
  return { outcome: "added", map, earlier };
}

/**
 * A map is still the same after it was renamed or numbered here. So is one that takes its name from
 * its file, since a second download is called "map (1).tmx".
 */
export function findSameMap(
  kept: readonly KeptMap[],
  draft: MapDraft,
  fileName = "",
): KeptMap | undefined {
  const [name, digest] = [tidyName(draft.name), digestOf(draft)];
  const alike = kept.filter((map) => isSameField(map.draft, draft));
  const isNamedAfterFile = fileName !== "" && name === nameFromFile(fileName);
  return (
    alike.find((map) => tidyName(map.draft.name) === name || map.origin?.digest === digest) ??
    (isNamedAfterFile ? alike[0] : undefined)
  );
}
