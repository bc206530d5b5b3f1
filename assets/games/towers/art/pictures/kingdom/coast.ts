/** Act 2: sandy islands in a strait, joined by boardwalks. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { SEA_CLIFF } from "./fields.ts";
import { inked, type Land, PROPS } from "./land.ts";
import { cheese, lighthouse } from "./landmarks.ts";
import { ICE_SHORE } from "./peaks.ts";
import { band, depthIn, isDash, paintRows } from "./terrain.ts";

const ISLANDS = depthIn(
  [
    "46,322,44,21 -46,334,20,11 -4,360,28,14 -56,398,40,20 14,440,62,20 62,424,30,17",
    "-150,330,38,17 -128,344,20,10 146,372,42,20 176,388,24,11 -176,420,30,14 130,310,12,6",
  ].join(" "),
);

function drawGround(map: Bitmap): void {
  paintRows(map, [250, 500], (x, y) => {
    const island = ISLANDS(x, y);
    const dry = band(island, { e: 11, E: 9.5, A: 1.5, a: 0 });
    if (dry) return dry;
    const shore = Math.max(island, SEA_CLIFF.edge(x) + SEA_CLIFF.height - y, y - ICE_SHORE(x));
    const water = band(shore, { w: -1.2, i: -3.5, C: -11 }) ?? "c";
    const isRipple = y % 2 === 0 && isDash(x, y, 5, 0.035);
    return isRipple && shore < -5 ? (water === "c" ? "C" : "i") : water;
  });
}

export const COAST: Land = {
  drawGround,
  road: { top: 250, keys: "BaA" },
  landmarks: () => [
    [lighthouse(), "-48,336 160,372"],
    [cheese(), "68,424"],
    [inked("cottage", "peat"), "62,442 -44,442 70,320 -76,394 -152,330 134,376 -176,420"],
    [inked("ship", "navy"), "56,382 -104,366 112,440 -196,376 186,324"],
    [inked("whale", "navy"), "-116,450 98,352"],
    [PROPS.frames("gull"), "-18,312 -8,304 30,392 -72,362 84,296 -128,300 -118,306 160,430"],
  ],
  scatters: () => [
    { pictures: inked("palm", "fern"), rows: [300, 456], on: "eEA", spacing: 17, cover: 0.7 },
    { pictures: inked("rock", "navy"), rows: [276, 460], on: "i", spacing: 14, cover: 0.5 },
  ],
};
