/** Packs each game's sprites into <game>.webp, with its frames in <game>.ts. */

import type { GameId } from "../../src/games/registry.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { encodeIndex } from "../../src/main/render/atlas-index.ts";
import { type Atlas, packAtlas } from "../art/atlas.ts";
import type { Sprites } from "../art/grids.ts";
import { encodeWebp } from "../art/webp.ts";
import type { AssetStep } from "../asset-step.ts";
import { gamePaths, loadAsset } from "../game-folders.ts";

export async function drawSprites(game: GameId): Promise<Sprites> {
  return (await loadAsset<() => Sprites>(game, "art/atlas/sprites.ts"))();
}

function indexModule(frames: Atlas["frames"]): string {
  return [
    'import { decodeIndex } from "../../src/main/render/atlas-index.ts";',
    `export default decodeIndex(${JSON.stringify(encodeIndex(frames))});`,
  ].join("\n");
}

export default {
  // Sprites may be drawn to sizes that the view defines.
  sources: [
    "assets/art",
    ...gamePaths("assets/games/*/art"),
    ...gamePaths("src/games/*/view"),
    "src/main/render/atlas-index.ts",
    "tools/art",
  ],
  async build() {
    const files: Record<string, Uint8Array | string> = {};
    for (const game of GAME_IDS) {
      const { image, frames } = packAtlas(await drawSprites(game));
      files[`${game}.webp`] = await encodeWebp(image);
      files[`${game}.ts`] = indexModule(frames);
    }
    return files;
  },
} satisfies AssetStep;
