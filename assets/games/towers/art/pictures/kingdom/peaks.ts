/** Act 3: snow, frozen lakes and mountains. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { inked, type Land } from "./land.ts";
import { mountain } from "./landmarks.ts";
import { band, border, depthIn, drawCliff, isDash, paintRows, patches } from "./terrain.ts";

export const ICE_SHORE = border(478, 16);
const ICE_CLIFF = border(678, 14);

function drawGround(map: Bitmap): void {
  const drifts = patches(36, 3);
  const lakes = depthIn("38,590,30,13 -150,640,36,13 168,540,26,10");
  paintRows(map, [466, 700], (x, y) => {
    if (y < ICE_SHORE(x) || y >= ICE_CLIFF(x)) return undefined;
    const ice = band(lakes(x, y), { C: 6, i: 0.8, t: -0.5 });
    if (ice) return ice !== "t" && (x + y + 1000) % 17 < 2 && y % 9 < 5 ? "w" : ice;
    if (isDash(x, y, 4, 0.012)) return "l";
    // Dusk deepens towards the marsh.
    return drifts(x, y) < 0.22 + (y - 480) / 800 ? "l" : "w";
  });
  drawCliff(map, ICE_CLIFF, 14, "nvcCi");
}

export const PEAKS: Land = {
  drawGround,
  road: { top: 474, keys: "tAa" },
  landmarks: () => [
    [mountain(52, 3, "nvsiw", 0.55), "-58,560 116,640 -186,590"],
    [mountain(42, 4, "nvsiw"), "66,664 -112,536 -122,600 110,540 190,610"],
    [mountain(28, 5, "nvsiw"), "-14,536 -84,672 92,580 -164,524 160,664 -200,668 200,520"],
    [inked("cabin", "night"), "72,558 -78,624 -108,642 144,566"],
    [inked("balloon", "night"), "12,612 84,512 -140,556"],
  ],
  scatters: () => [
    { pictures: inked("snowy-pine", "navy"), rows: [492, 674], on: "wl", spacing: 10, cover: 0.44 },
    { pictures: inked("crystal", "blue"), rows: [492, 674], on: "wl", spacing: 30, cover: 0.55 },
  ],
};
