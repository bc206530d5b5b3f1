/** Draws the logos, covers, banners and medals, at one pixel to a pixel. */

import { drawPictures } from "../../assets/art/pictures/index.ts";
import { encodePng } from "../art/png.ts";
import type { AssetStep } from "../asset-step.ts";

export default {
  sources: ["assets/art/pictures", "assets/art/atlases", "tools/art"],
  async build() {
    const pictures = Object.entries(drawPictures());
    return Object.fromEntries(pictures.map(([name, bitmap]) => [`${name}.png`, encodePng(bitmap)]));
  },
} satisfies AssetStep;
