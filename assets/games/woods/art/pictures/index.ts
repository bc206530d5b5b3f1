/** Every picture of Out of the Woods, by the name of its file. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { drawMedals } from "../../../../art/pictures/medals.ts";
import { drawWoodsLost, drawWoodsWon } from "./banners.ts";
import { drawWoodsCover } from "./cover.ts";
import { drawWoodsLogo } from "./logo.ts";
import { drawClearing } from "./story/clearing.ts";
import { drawClosedPath } from "./story/closed-path.ts";
import { drawDawn } from "./story/dawn.ts";
import { drawEyesOpening } from "./story/eyes.ts";
import { drawFlight } from "./story/flight.ts";
import { drawGarden } from "./story/garden.ts";
import { drawQuietPath } from "./story/quiet-path.ts";
import { drawStandingFirm } from "./story/standing-firm.ts";
import { drawTinyOwl } from "./story/tiny-owl.ts";
import { drawTowering } from "./story/towering.ts";

export default function drawPictures(): Record<string, Bitmap> {
  return {
    "woods-cover": drawWoodsCover(),
    "woods-logo": drawWoodsLogo(),
    "woods-won": drawWoodsWon(),
    "woods-lost": drawWoodsLost(),
    "woods-story-1a": drawGarden(),
    "woods-story-1b": drawClosedPath(),
    "woods-story-2a": drawEyesOpening(),
    "woods-story-2b": drawFlight(),
    "woods-story-3a": drawClearing(),
    "woods-story-3b": drawQuietPath(),
    "woods-story-4a": drawTowering(),
    "woods-story-4b": drawStandingFirm(),
    "woods-story-5a": drawTinyOwl(),
    "woods-story-5b": drawDawn(),
    ...drawMedals(new URL("medals.txt", import.meta.url)),
  };
}
