/** The files that Tiled needs to open a map: the map, the tileset and its precached image. */

import { strToU8 } from "fflate";
import imageAddress from "../../../../generated/tiled/tanks.png";
import tileset from "../../../../generated/tiled/tileset.xml?raw";
import type { MapDraft } from "../model/map/draft.ts";
import { TILESET_FILE, TILESET_IMAGE, writeTmx } from "../model/map/write-tmx.ts";

/** By name, as fflate's `zipSync` takes them. `mapFile` ends in .tmx. Rejects if a fetch fails. */
export async function tiledFiles(draft: MapDraft, mapFile: string) {
  const response = await fetch(imageAddress);
  if (!response.ok) throw new Error(`${imageAddress}: ${response.status}`);
  return {
    [mapFile]: strToU8(writeTmx(draft)),
    [TILESET_FILE]: strToU8(tileset),
    [TILESET_IMAGE]: new Uint8Array(await response.arrayBuffer()),
  };
}
