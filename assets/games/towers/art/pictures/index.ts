/** Every picture of Tower Defense, by the name of its file. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";
import { drawMedals } from "../../../../art/pictures/medals.ts";
import { drawArmoury } from "./armoury.ts";
import { drawTowersLost, drawTowersWon } from "./banners.ts";
import { drawTowersCover } from "./cover.ts";
import { drawActEndings } from "./endings.ts";
import { drawKingdom } from "./kingdom/index.ts";
import { drawMarkers } from "./kingdom/markers.ts";
import { drawTowersLogo } from "./logo.ts";
import { drawHoliday, drawLastTick } from "./story.ts";

function drawEffects(): Record<string, Bitmap> {
  const { all, frame } = openSheet(new URL("effects.txt", import.meta.url));
  return Object.fromEntries(
    Object.keys(all).map((name) => [`towers-effect-${name}`, outline(frame(name))]),
  );
}

export default function drawPictures(): Record<string, Bitmap> {
  return {
    "towers-cover": drawTowersCover(),
    "towers-logo": drawTowersLogo(),
    "towers-won": drawTowersWon(),
    "towers-lost": drawTowersLost(),
    "towers-kingdom": drawKingdom(),
    "towers-armoury": drawArmoury(),
    "towers-markers": drawMarkers(),
    "towers-last-tick": drawLastTick(),
    "towers-holiday": drawHoliday(),
    ...drawActEndings(),
    ...drawEffects(),
    ...drawMedals(new URL("medals.txt", import.meta.url)),
  };
}
