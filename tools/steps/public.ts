/** Draws the app's icons, which are served under fixed names. */

import { drawAppIcon, drawFavicon } from "../../assets/art/pictures/arcade/app-icon.ts";
import { encodePng } from "../art/png.ts";
import type { AssetStep } from "../asset-step.ts";

export default {
  sources: ["assets/art/pictures/arcade", "tools/art"],
  async build() {
    return {
      "icons/icon-192.png": encodePng(drawAppIcon(192, 3, "rounded")),
      "icons/icon-512.png": encodePng(drawAppIcon(512, 9, "rounded")),
      "icons/maskable-512.png": encodePng(drawAppIcon(512, 8, "full")),
      "icons/apple-touch-icon.png": encodePng(drawAppIcon(180, 3, "full")),
      "icons/favicon-32.png": encodePng(drawFavicon()),
    };
  },
} satisfies AssetStep;
