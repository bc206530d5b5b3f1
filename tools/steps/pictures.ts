/** Draws everything in assets/art/pictures, each to a file of its own and not enlarged. */

import { drawPictures } from "../../assets/art/pictures/index.ts";
import { encodeWebp } from "../art/webp.ts";
import type { AssetStep } from "../asset-step.ts";

export default {
  sources: ["assets/art", "tools/art"],
  async build() {
    const files: Record<string, Uint8Array> = {};
    for (const [name, bitmap] of Object.entries(drawPictures())) {
      files[`${name}.webp`] = await encodeWebp(bitmap);
    }
    return files;
  },
} satisfies AssetStep;
