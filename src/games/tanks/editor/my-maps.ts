/** The player's own tank maps, which the library holds as works. */

import { Failure, valueOrFail } from "../../../main/failure.ts";
import { newId } from "../../../main/storage/new-id.ts";
import { findWork, refreshWorks, saveWork } from "../../../main/storage/works.ts";
import { readWorkLink, writeWorkLink } from "../../../shared/formats/link.ts";
import type { Work } from "../../../shared/formats/work.ts";
import { planArrival } from "../model/editing/arrival.ts";
import { freeName } from "../model/editing/map-names.ts";
import { fromWork, type KeptMap, MAP_KIND, toWork } from "../model/editing/own-map.ts";
import { checkDraft } from "../model/map/check-draft.ts";
import type { MapDraft } from "../model/map/draft.ts";
import { announceChange } from "./other-tabs.ts";

/** A work that cannot be read as a map is left out, and left alone. */
export function mapsAmong(works: readonly Work[]): KeptMap[] {
  return works.flatMap((work) => {
    const read = work.kind === MAP_KIND ? fromWork(work) : null;
    return read?.ok ? [{ ...read.value, id: work.id }] : [];
  });
}

export async function findMap(id: string | undefined): Promise<KeptMap> {
  const work = await findWork(MAP_KIND, id);
  if (!work) throw new Failure({ kind: "missing-work" });
  return { ...valueOrFail(fromWork(work)), id: work.id };
}

export function saveMap(map: KeptMap): Promise<void> {
  return saveWork({ ...toWork(map), id: map.id });
}

/** Works from the map as it is stored, since another tab may have changed what this one shows. */
export async function changeMap(id: string, change: (stored: KeptMap) => KeptMap): Promise<void> {
  const stored = await findMap(id);
  const after = change(stored);
  announceChange({ before: stored.draft, after });
  await saveMap(after);
}

/** It gets a number if its name is taken. */
export async function addMap(draft: MapDraft): Promise<KeptMap> {
  const name = freeName(draft.name, mapsAmong(await refreshWorks()));
  const map = { id: newId(), draft: { ...draft, name } };
  await saveMap(map);
  return map;
}

/** Adds a map from a link or a file, unless it is here already. */
export async function keepMap(draft: MapDraft, id: string, fileName = ""): Promise<KeptMap> {
  const { outcome, map } = planArrival(mapsAmong(await refreshWorks()), fileName, draft, id);
  if (outcome === "added") await saveMap(map);
  return map;
}

/** Null if the map is too large for a link. */
export function writeMapLink(site: string, draft: MapDraft): string | null {
  // The name is in the draft already.
  return writeWorkLink(site, "tanks", { ...toWork({ draft }), name: "" });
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
  return valueOrFail(fromWork(valueOrFail(readWorkLink(pasted, "tanks")))).draft;
}
