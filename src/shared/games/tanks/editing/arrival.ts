/**
 * Where an imported map goes. A file that comes again updates the map that it made, so that trying
 * out changes from Tiled leaves no pile of old versions. Edits made here are never overwritten.
 */

import type { MapDraft } from "../map/draft.ts";
import { digestOf, type KeptMap, MAX_FILE_NAME_LENGTH } from "./own-map.ts";

export interface Arrival {
  /** "beside": the earlier map from this file has been edited here, and stays. */
  outcome: "added" | "unchanged" | "updated" | "beside";
  map: KeptMap;
  /** The map that this file made before, no longer tied to it. */
  earlier?: KeptMap;
}

export function planArrival(
  kept: readonly KeptMap[],
  fileName: string,
  draft: MapDraft,
  newId: string,
): Arrival {
  const origin = { file: fileName.slice(-MAX_FILE_NAME_LENGTH), digest: digestOf(draft) };
  const related = kept.filter((map) => map.origin?.file === origin.file);
  const same = [...related, ...kept].find((map) => digestOf(map.draft) === origin.digest);
  if (same) return { outcome: "unchanged", map: same };

  const [last] = related;
  if (!last) return { outcome: "added", map: { id: newId, draft, origin } };
  const isEdited = digestOf(last.draft) !== last.origin?.digest;
  const [id, earlierId] = isEdited ? [newId, last.id] : [last.id, newId];
  return {
    outcome: isEdited ? "beside" : "updated",
    map: { id, draft, origin },
    earlier: { id: earlierId, draft: last.draft },
  };
}
