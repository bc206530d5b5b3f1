/** The player's own tank maps, stored as user files. */

import { Failure, valueOrFail } from "../../../main/failure.ts";
import { newId } from "../../../main/storage/new-id.ts";
import { findUserFile, refreshUserFiles, saveUserFile } from "../../../main/storage/user-files.ts";
import { readFileLink, writeFileLink } from "../../../shared/formats/link.ts";
import type { UserFile } from "../../../shared/formats/user-file.ts";
import {
  fromUserFile,
  MAP_KIND,
  type SavedMap,
  toUserFile,
  uniqueName,
} from "../model/editing/own-map.ts";
import { planImport } from "../model/editing/plan-import.ts";
import { checkDraft } from "../model/map/check-draft.ts";
import type { MapDraft } from "../model/map/draft.ts";

/** Skips files that cannot be read as maps. */
export function mapsIn(userFiles: readonly UserFile[]): SavedMap[] {
  return userFiles.flatMap((userFile) => {
    const read = userFile.kind === MAP_KIND ? fromUserFile(userFile) : null;
    return read?.ok ? [{ ...read.value, id: userFile.id }] : [];
  });
}

export async function findMapFile(id: string | undefined): Promise<UserFile> {
  const userFile = await findUserFile(MAP_KIND, id);
  if (!userFile) throw new Failure({ kind: "missing-file" });
  return userFile;
}

export function readMapFile(userFile: UserFile): SavedMap {
  return { ...valueOrFail(fromUserFile(userFile)), id: userFile.id };
}

export function findMap(id: string | undefined): Promise<SavedMap> {
  return findMapFile(id).then(readMapFile);
}

export function saveMap(map: SavedMap): Promise<void> {
  return saveUserFile({ ...toUserFile(map), id: map.id });
}

/** Rereads the map first, since another tab may have changed it. */
export async function changeMap(id: string, change: (stored: SavedMap) => SavedMap): Promise<void> {
  await saveMap(change(await findMap(id)));
}

/** It gets a number if its name is taken. */
export async function addMap(draft: MapDraft): Promise<SavedMap> {
  const name = uniqueName(draft.name, mapsIn(await refreshUserFiles()));
  const map = { id: newId(), draft: { ...draft, name } };
  await saveMap(map);
  return map;
}

/** Adds a map from a link or a file, unless it is here already. */
export async function importMap(draft: MapDraft, id: string, fileName = ""): Promise<SavedMap> {
  const { outcome, map } = planImport(mapsIn(await refreshUserFiles()), fileName, draft, id);
  if (outcome === "added") await saveMap(map);
  return map;
}

/** Null if the map is too large for a link. */
export function writeMapLink(site: string, draft: MapDraft): string | null {
  // The name is in the draft already.
  return writeFileLink(site, "tanks", { ...toUserFile({ draft }), name: "" });
}

/** Takes the `data` parameter of a link. */
export function readMapData(data: string): MapDraft {
  return readMapLink(`#/tanks/shared?data=${data}`);
}

/** The level that a round's address names, by a map's id or by a link's data. */
export async function findLevel({ map, data }: { map?: string; data?: string }) {
  const level = checkDraft(data ? readMapData(data) : (await findMap(map)).draft);
  if (!level.ok) throw new Failure({ kind: "unfinished-map" });
  return level.value;
}

export function readMapLink(pasted: string): MapDraft {
  return valueOrFail(fromUserFile(valueOrFail(readFileLink(pasted, "tanks")))).draft;
}
