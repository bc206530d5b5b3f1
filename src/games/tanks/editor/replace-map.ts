/** Replaces an earlier map with one that has just been imported. */

import { deleteUserFile, refreshUserFiles } from "../../../main/storage/user-files.ts";
import { type SavedMap, uniqueName } from "../model/editing/own-map.ts";
import { changeMap, findMap, mapsIn, saveMap } from "./my-maps.ts";

export interface Replacement {
  /** It has the earlier map's id, so that addresses still lead to it. */
  readonly map: SavedMap;
  /** Brings both maps back as they were. */
  undo(): Promise<void>;
}

/** `name` is the imported map's name, without any number added to make it unique. */
export async function replaceMap(
  earlierId: string,
  importedId: string,
  name: string,
): Promise<Replacement> {
  const [earlier, plan] = [await findMap(earlierId), await findMap(importedId)];
  const others = mapsIn(await refreshUserFiles()).filter(
    ({ id }) => id !== earlierId && id !== importedId,
  );
  const draft = { ...plan.draft, name: uniqueName(name, others) };
  const map = { ...plan, draft, id: earlierId };
  await changeMap(earlierId, () => map);
  await deleteUserFile(importedId);
  async function undo(): Promise<void> {
    // Another tab may have edited it since.
    const latest = await findMap(earlierId);
    await saveMap({ ...plan, draft: { ...latest.draft, name: plan.draft.name } });
    await changeMap(earlierId, () => earlier);
  }
  return { map, undo };
}
