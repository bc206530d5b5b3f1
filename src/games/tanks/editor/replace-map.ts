/** Puts a map that has just been imported in the place of an earlier one, at the player's word. */

import { deleteUserFile, refreshUserFiles } from "../../../main/storage/user-files.ts";
import { freeName } from "../model/editing/map-names.ts";
import type { KeptMap } from "../model/editing/own-map.ts";
import { changeMap, findMap, mapsAmong, saveMap } from "./my-maps.ts";

export interface Replacement {
  /** It has the earlier map's id, so that addresses still lead to it. */
  readonly map: KeptMap;
  /** Brings both maps back as they were. */
  undo(): Promise<void>;
}

/** `name` is the arrival's own, without the number that it may have been given. */
export async function replaceMap(
  earlierId: string,
  arrivalId: string,
  name: string,
): Promise<Replacement> {
  const [earlier, arrival] = [await findMap(earlierId), await findMap(arrivalId)];
  const others = mapsAmong(await refreshUserFiles()).filter(
    ({ id }) => id !== earlierId && id !== arrivalId,
  );
  const draft = { ...arrival.draft, name: freeName(name, others) };
  const map = { ...arrival, draft, id: earlierId };
  await changeMap(earlierId, () => map);
  await deleteUserFile(arrivalId);
  async function undo(): Promise<void> {
    // Another tab may have edited it since.
    const latest = await findMap(earlierId);
    await saveMap({ ...arrival, draft: { ...latest.draft, name: arrival.draft.name } });
    await changeMap(earlierId, () => earlier);
  }
  return { map, undo };
}
