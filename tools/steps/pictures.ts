/** Draws the logos, covers, banners and medals, at one pixel to a pixel. */

import { drawPictures } from "../../assets/art/pictures/index.ts";
import { encodeWebp } from "../art/webp.ts";
import type { AssetStep } from "../asset-step.ts";

export default {
  sources: ["assets/art/pictures", "assets/art/atlases", "tools/art"],
  async build() {
    const files: Record<string, Uint8Array> = {};
    for (const [name, bitmap] of Object.entries(drawPictures())) {
      files[`${name}.webp`] = await encodeWebp(bitmap);
    }
    return files;
  },
} satisfies AssetStep;
