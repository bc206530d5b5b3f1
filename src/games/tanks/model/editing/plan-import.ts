/** Decides whether an imported map is new, and what to name it. It never overwrites a map. */

import type { MapDraft } from "../map/draft.ts";
import { nameFromFile, normaliseName } from "../map/settings.ts";
import {
  digestOf,
  isSameField,
  MAX_FILE_NAME_LENGTH,
  type SavedMap,
  uniqueName,
} from "./own-map.ts";

export interface ImportPlan {
  outcome: "added" | "unchanged";
  map: SavedMap;
  /** The latest map from a file of this name, or else of this map's name. The player may replace it. */
  earlier?: SavedMap;
}

/** `saved` is newest first. `fileName` is empty for a link. */
export function planImport(
  saved: readonly SavedMap[],
  fileName: string,
  draft: MapDraft,
  newId: string,
): ImportPlan {
  const same = findSameMap(saved, draft, fileName);
  if (same) return { outcome: "unchanged", map: same };

  const origin = { file: fileName.slice(-MAX_FILE_NAME_LENGTH), digest: digestOf(draft) };
  const earlier =
    saved.find((map) => origin.file !== "" && map.origin?.file === origin.file) ??
    saved.find((map) => map.draft.name === draft.name);
  const map = { id: newId, draft: { ...draft, name: uniqueName(draft.name, saved) }, origin };
  return { outcome: "added", map, earlier };
}

/**
 * Matches a map even if it was renamed after import. A name taken from the file is ignored, since
 * browsers call a second download "map (1).tmx".
 */
export function findSameMap(
  saved: readonly SavedMap[],
  draft: MapDraft,
  fileName = "",
): SavedMap | undefined {
  const [name, digest] = [normaliseName(draft.name), digestOf(draft)];
  const alike = saved.filter((map) => isSameField(map.draft, draft));
  const isNamedAfterFile = fileName !== "" && name === nameFromFile(fileName);
  return (
    alike.find((map) => normaliseName(map.draft.name) === name || map.origin?.digest === digest) ??
    (isNamedAfterFile ? alike[0] : undefined)
  );
}
