/** Packs each folder in assets/art/atlases into <game>.webp, with its frames in <game>.json. */

import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { packAtlas } from "../art/atlas.ts";
import type { Sprites } from "../art/grids.ts";
import { encodeWebp } from "../art/webp.ts";
import type { AssetStep } from "../asset-step.ts";

const FOLDER = "assets/art/atlases";

export function listGames(): string[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

export async function drawSprites(game: string): Promise<Sprites> {
  const source: { default: () => Sprites } = await import(
    pathToFileURL(`${FOLDER}/${game}/sprites.ts`).href
  );
  return source.default();
}

export default {
  sources: ["assets/art", "src/games/woods/view/tile-shapes.ts", "tools/art"],
  async build() {
    const files: Record<string, Uint8Array | string> = {};
    for (const game of listGames()) {
      const { image, frames } = packAtlas(await drawSprites(game));
      files[`${game}.webp`] = await encodeWebp(image);
      files[`${game}.json`] = JSON.stringify(frames);
    }
    return files;
  },
} satisfies AssetStep;
