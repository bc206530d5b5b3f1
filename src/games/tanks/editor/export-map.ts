/** A map as a file to download. */

import { strToU8, zipSync } from "fflate";
import imageAddress from "../../../../generated/tiled/tanks.png";
import tileset from "../../../../generated/tiled/tileset.xml?raw";
import { downloaded } from "../../../main/failure.ts";
import type { MapDraft } from "../model/map/draft.ts";
import { TILESET_FILE, TILESET_IMAGE, writeTmx } from "../model/map/write-tmx.ts";

/** The letters and digits of the map's name, in any script: every file system takes those. */
function fileNameOf({ name }: MapDraft): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "map";
}

/** The .tmx file alone, which is enough for the game. */
export function mapFile(draft: MapDraft): File {
  // Browsers add ".xml" to the name of a file whose type says that it is XML.
  const type = "application/octet-stream";
  return new File([writeTmx(draft)], `${fileNameOf(draft)}.tmx`, { type });
}

async function fetchTilesetImage(): Promise<Uint8Array> {
  const response = await fetch(imageAddress);
  if (!response.ok) throw new Error(`${imageAddress}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** With the tileset and picture that Tiled needs too. */
export async function mapArchive(draft: MapDraft): Promise<File> {
  const name = fileNameOf(draft);
  const zipped = zipSync({
    [`${name}.tmx`]: strToU8(writeTmx(draft)),
    [TILESET_FILE]: strToU8(tileset),
    [TILESET_IMAGE]: await downloaded(fetchTilesetImage()),
  });
  return new File([zipped], `${name}.zip`, { type: "application/zip" });
}
