/** Makes the tank tileset that players download for Tiled: the levels' own, beside its picture. */

import { readFileSync } from "node:fs";
import { drawTileset } from "../../../../assets/games/tanks/art/tileset.ts";
import { TILESET_IMAGE } from "../../../../src/games/tanks/model/map/write-tmx.ts";
import { encodePng } from "../../../art/png.ts";
import type { AssetStep } from "../../../asset-step.ts";

const TILESET = "assets/games/tanks/maps/tanks.tsx";

export default {
  sources: [
    "assets/art",
    "assets/games/tanks/art",
    "assets/games/tanks/maps",
    "src/games/tanks/model/map",
    "tools/art",
  ],
  async build() {
    const tileset = readFileSync(TILESET, "utf8");
    return {
      [TILESET_IMAGE]: encodePng(drawTileset()),
      // Under its own extension, a bundler would take it for TypeScript.
      "tileset.xml": tileset.replace(/source="[^"]*"/, `source="${TILESET_IMAGE}"`),
    };
  },
} satisfies AssetStep;
