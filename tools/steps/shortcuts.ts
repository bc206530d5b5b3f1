/** The manifest's shortcuts: one for each game, with the icon that the public step draws. */

import { pathToFileURL } from "node:url";
import { GAME_IDS } from "../../src/games/registry.ts";
import type { AssetStep } from "../asset-step.ts";
import { gamePaths } from "../game-folders.ts";

export default {
  sources: gamePaths("src/games/*/text"),
  async build() {
    const shortcuts = [];
    for (const game of GAME_IDS) {
      const { labels } = await import(pathToFileURL(`src/games/${game}/text/index.ts`).href);
      const icons = [{ src: `icons/${game}-96.png`, sizes: "96x96", type: "image/png" }];
      shortcuts.push({ name: labels.title, url: `./#/${game}`, icons });
    }
    return { "shortcuts.json": JSON.stringify(shortcuts) };
  },
} satisfies AssetStep;
