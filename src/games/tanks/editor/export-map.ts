/** A map as a file to download. */

import { zipSync } from "fflate";
import { downloaded } from "../../../main/failure.ts";
import type { MapDraft } from "../model/map/draft.ts";
import { starterDraft } from "../model/map/starter.ts";
import { writeTmx } from "../model/map/write-tmx.ts";
import { tiledFiles } from "../view/tiled-files.ts";

/** The letters and digits of the map's name, in any script: every file system takes those. */
function fileNameOf({ name }: MapDraft): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "map"
  );
}

/** The .tmx file alone, which is enough for the game. */
export function mapFile(draft: MapDraft): File {
  // Browsers add ".xml" to the name of a file whose type says that it is XML.
  const type = "application/octet-stream";
  return new File([writeTmx(draft)], `${fileNameOf(draft)}.tmx`, { type });
}

/** With the tileset and picture that Tiled needs too. */
export async function mapArchive(draft: MapDraft): Promise<File> {
  const name = fileNameOf(draft);
  const zipped = zipSync(await downloaded(tiledFiles(draft, `${name}.tmx`)));
  return new File([zipped], `${name}.zip`, { type: "application/zip" });
}

export function starterKit(name: string): Promise<File> {
  return mapArchive(starterDraft(name));
}
