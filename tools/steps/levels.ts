/** Compiles each built-in map to its level as JSON, so that playing needs no Tiled reader. */

import { compiledName } from "../../src/games/levels.ts";
import type { AssetStep } from "../asset-step.ts";
import { builtInMaps, readBuiltInMap } from "../built-in-maps.ts";
import { gamePaths } from "../game-folders.ts";

export default {
  sources: [
    ...gamePaths("assets/games/*/maps"),
    ...gamePaths("assets/games/*/map-reader.ts"),
    ...gamePaths("src/games/*/info.ts"),
    ...gamePaths("src/games/*/model"),
    "src/games/levels.ts",
    "src/shared",
    "tools/built-in-maps.ts",
  ],
  async build() {
    return Object.fromEntries(
      builtInMaps().map(({ game, file }) => [
        compiledName(file),
        JSON.stringify(readBuiltInMap(game, file)),
      ]),
    );
  },
} satisfies AssetStep;
