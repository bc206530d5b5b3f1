/** Makes the tank tileset that players download for Tiled: the levels' own, beside its picture. */

import { readFileSync } from "node:fs";
import { drawTileset } from "../../assets/art/tank-tileset.ts";
import { TILESET_IMAGE } from "../../src/shared/games/tanks/map/write-tmx.ts";
import { encodePng } from "../art/png.ts";
import type { AssetStep } from "../asset-step.ts";

const TILESET = "assets/maps/tanks/tanks.tsx";

export default {
  sources: ["assets/art", "assets/maps/tanks", "src/shared/games/tanks/map", "tools/art"],
  async build() {
    const tileset = readFileSync(TILESET, "utf8");
    return {
      [TILESET_IMAGE]: encodePng(drawTileset()),
      // Under its own extension, a bundler would take it for TypeScript.
      "tileset.xml": tileset.replace(/source="[^"]*"/, `source="${TILESET_IMAGE}"`),
    };
  },
} satisfies AssetStep;
