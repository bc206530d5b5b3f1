/** What the manifest names, and so is served under fixed names: icons and screenshots. */

import { readdirSync, readFileSync } from "node:fs";
import { drawAppIcon, drawFavicon } from "../../assets/art/pictures/arcade/app-icon.ts";
import { drawArenaCover } from "../../assets/games/arena/art/pictures/cover.ts";
import { drawMuncherCover } from "../../assets/games/muncher/art/pictures/cover.ts";
import { drawTanksCover } from "../../assets/games/tanks/art/pictures/cover.ts";
import { drawTowersCover } from "../../assets/games/towers/art/pictures/cover.ts";
import { drawWoodsCover } from "../../assets/games/woods/art/pictures/cover.ts";
import { type Bitmap, createBitmap, stamp } from "../art/bitmap.ts";
import { encodePng } from "../art/png.ts";
import type { AssetStep } from "../asset-step.ts";

const SCREENSHOTS = "assets/screenshots";
const SHORTCUT_SIDE = 96;

/** The middle of a game's cover. */
function shortcutIcon(cover: Bitmap): Uint8Array {
  const icon = createBitmap(SHORTCUT_SIDE, SHORTCUT_SIDE);
  stamp(icon, cover, (icon.width - cover.width) / 2, (icon.height - cover.height) / 2);
  return encodePng(icon);
}

export default {
  sources: ["assets/art", SCREENSHOTS, "tools/art"],
  async build() {
    const screenshots = readdirSync(SCREENSHOTS).map(
      (name) => [`screenshots/${name}`, readFileSync(`${SCREENSHOTS}/${name}`)] as const,
    );
    return {
      ...Object.fromEntries(screenshots),
      "icons/icon-192.png": encodePng(drawAppIcon(192, 3, "rounded")),
      "icons/icon-512.png": encodePng(drawAppIcon(512, 9, "rounded")),
      "icons/maskable-512.png": encodePng(drawAppIcon(512, 8, "full")),
      "icons/apple-touch-icon.png": encodePng(drawAppIcon(180, 3, "full")),
      "icons/favicon-32.png": encodePng(drawFavicon()),
      "icons/tanks-96.png": shortcutIcon(drawTanksCover()),
      "icons/woods-96.png": shortcutIcon(drawWoodsCover()),
      "icons/towers-96.png": shortcutIcon(drawTowersCover()),
      "icons/arena-96.png": shortcutIcon(drawArenaCover()),
      "icons/muncher-96.png": shortcutIcon(drawMuncherCover()),
    };
  },
} satisfies AssetStep;
