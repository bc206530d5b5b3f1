/** Draws the arcade's pictures and each game's, each to a file of its own and not enlarged. */

import { drawBackdrop } from "../../assets/art/pictures/arcade/backdrop.ts";
import { drawControls } from "../../assets/art/pictures/arcade/controls.ts";
import { drawLogo } from "../../assets/art/pictures/arcade/logo.ts";
import { drawOnlinePictures } from "../../assets/art/pictures/arcade/online.ts";
import { drawArcadeChoices, drawModeChoices } from "../../assets/art/pictures/choices.ts";
import type { GameId } from "../../src/games/registry.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import type { Bitmap } from "../art/bitmap.ts";
import { encodeWebp } from "../art/webp.ts";
import type { AssetStep } from "../asset-step.ts";
import { gamePaths, loadAsset } from "../game-folders.ts";

export async function drawGamePictures(game: GameId): Promise<Record<string, Bitmap>> {
  return (await loadAsset<() => Record<string, Bitmap>>(game, "art/pictures/index.ts"))();
}

export default {
  sources: ["assets/art", ...gamePaths("assets/games/*/art"), "tools/art"],
  async build() {
    const pictures = { logo: drawLogo(), backdrop: drawBackdrop(), ...drawControls() };
    Object.assign(
      pictures,
      drawOnlinePictures(),
      drawArcadeChoices(),
      ...GAME_IDS.map(drawModeChoices),
    );
    for (const game of GAME_IDS) Object.assign(pictures, await drawGamePictures(game));
    const files: Record<string, Uint8Array> = {};
    for (const [name, bitmap] of Object.entries(pictures)) {
      files[`${name}.webp`] = await encodeWebp(bitmap);
    }
    return files;
  },
} satisfies AssetStep;
