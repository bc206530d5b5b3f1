/** The manifest's shortcuts: one for each game, with the icon that the public step draws. */

import { GAME_IDS } from "../../src/games/registry.ts";
import type { AssetStep } from "../asset-step.ts";
import { gamePaths } from "../game-folders.ts";
import { type Messages, readCatalogue, SOURCE } from "../text/catalogues.ts";

export default {
  sources: gamePaths("src/games/*/text"),
  async build() {
    const shortcuts = GAME_IDS.map((game) => ({
      name: (readCatalogue(game, SOURCE).labels as Messages).title,
      url: `./#/${game}`,
      icons: [{ src: `icons/${game}-96.png`, sizes: "96x96", type: "image/png" }],
    }));
    return { "shortcuts.json": JSON.stringify(shortcuts) };
  },
} satisfies AssetStep;
