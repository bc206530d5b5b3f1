/** What is served under fixed names: the manifest's icons and screenshots, the hosting guide and the fonts' licences. */

import { readdirSync, readFileSync } from "node:fs";
import { drawAppIcon, drawFavicon } from "../../assets/art/pictures/arcade/app-icon.ts";
import type { GameId } from "../../src/games/registry.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { createBitmap, stamp } from "../art/bitmap.ts";
import { encodePng } from "../art/png.ts";
import type { AssetStep } from "../asset-step.ts";
import { fontLicences } from "../fonts/packages.ts";
import { gamePaths } from "../game-folders.ts";
import { drawGamePictures } from "./pictures.ts";

const SCREENSHOTS = "assets/screenshots";
/** A site with no relay links to it. Any host shows a .txt file, where some would download a .md. */
const HOSTING_GUIDE = "docs/hosting.md";
const SHORTCUT_SIDE = 96;

/** The middle of a game's cover. */
async function shortcutIcon(game: GameId) {
  const cover = (await drawGamePictures(game))[`${game}-cover`];
  if (!cover) throw new Error(`There is no picture named ${game}-cover`);
  const icon = createBitmap(SHORTCUT_SIDE, SHORTCUT_SIDE);
  stamp(icon, cover, (icon.width - cover.width) / 2, (icon.height - cover.height) / 2);
  return [`icons/${game}-96.png`, encodePng(icon)] as const;
}

export default {
  sources: [
    "assets/art",
    ...gamePaths("assets/games/*/art"),
    SCREENSHOTS,
    "tools/art",
    "tools/fonts",
    HOSTING_GUIDE,
  ],
  async build() {
    const screenshots = readdirSync(SCREENSHOTS).map(
      (name) => [`screenshots/${name}`, readFileSync(`${SCREENSHOTS}/${name}`)] as const,
    );
    return {
      ...Object.fromEntries(screenshots),
      "hosting.txt": readFileSync(HOSTING_GUIDE),
      "font-licences.txt": fontLicences(),
      "icons/icon-192.png": encodePng(drawAppIcon(192, 3, "rounded")),
      "icons/icon-512.png": encodePng(drawAppIcon(512, 9, "rounded")),
      "icons/maskable-512.png": encodePng(drawAppIcon(512, 8, "full")),
      "icons/apple-touch-icon.png": encodePng(drawAppIcon(180, 3, "full")),
      "icons/favicon-32.png": encodePng(drawFavicon()),
      ...Object.fromEntries(await Promise.all(GAME_IDS.map(shortcutIcon))),
    };
  },
} satisfies AssetStep;
