/** Act 1: from the castle through pasture, orchard and pass to the burnt waste. */

import { type Bitmap, createBitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { draw, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, readPoints } from "../../../../../art/pictures/drawing/pen.ts";
import { drawCloud, drawPeak } from "../scenery/country.ts";
import { inked, type Land, PROPS } from "./land.ts";
import { block, castle, mountain, volcano } from "./landmarks.ts";
import {
  band,
  border,
  depthIn,
  drawCliff,
  isDash,
  MAP,
  MIDDLE,
  paintRows,
  patches,
} from "./terrain.ts";

export const SEA_CLIFF = { edge: border(256, 14), height: 11 };

const CROPS = ["yY", "bB", "Ge", "ay"];

function drawHorizon(map: Bitmap): void {
  const sky = createBitmap(map.width, 60);
  const brush = gradient(ramp("CCiiw"), (_, y) => y / 50, 0.45);
  draw(sky, block(MAP, -MIDDLE, 0, map.width, 60), brush);
  for (const [x, y] of readPoints("-178,18 -96,26 74,30 132,14 196,27")) {
    drawCloud(sky, { at: MAP.point([x, y]), scale: 0.7, mirrored: x > 100 });
  }
  for (const [x, y] of readPoints("-200,28 -140,24 -118,32 28,31 50,36 112,27 164,30")) {
    drawPeak(sky, { at: MAP.point([x, y]), scale: 0.75 });
  }
  stamp(map, sky, 0, 0);
}

function drawFarms(map: Bitmap): void {
  const plots = "52,74 80,74 66,88 94,88 -112,98 -140,98 -126,112 -98,112 160,120 188,120 174,134";
  for (const [index, [x, y]] of readPoints(plots).entries()) {
    const plot = createPen({ at: MAP.point([x, y]) }).corners("-9,-6 16,-6 10,6 -15,6");
    const furrows = [...(CROPS[index % CROPS.length] ?? "")].map(colour);
    model(map, plot, "G...");
    draw(map, plot, (_, row) => furrows[row % 3 === 0 ? 0 : 1] ?? 0);
  }
}

function drawGround(map: Bitmap): void {
  drawHorizon(map);
  const [farHills, nearHills] = [border(44, 16), border(54, 10)];
  const meadow = patches(44, 2);
  const waste = depthIn("10,246,84,36 70,226,46,26 -150,262,60,16");
  const lakes = depthIn("-22,186,24,10 -170,168,34,14 140,176,26,10");
  paintRows(map, [30, 280], (x, y) => {
    if (y < farHills(x) || y >= SEA_CLIFF.edge(x)) return undefined;
    if (y < nearHills(x)) return "G";
    const water = band(lakes(x, y), { c: 5, C: 1.2, i: 0, G: -1.5 });
    const scorched = band(waste(x, y), { b: 13, B: 4, a: 0 });
    if (scorched === "b" && isDash(x, y, 3, 0.03)) return "o";
    if (water ?? scorched) return water ?? scorched;
    if (isDash(x, y, 2, 0.006)) return "G";
    return y < nearHills(x) + 2 || meadow(x, y) > 0.66 ? "E" : "e";
  });
  drawFarms(map);
  drawCliff(map, SEA_CLIFF.edge, SEA_CLIFF.height, "ubBa");
}

export const FIELDS: Land = {
  drawGround,
  road: { top: 0, keys: "aAa" },
  landmarks: () => [
    [castle(), "-38,86"],
    [inked("windmill", "bark"), "30,74 -160,96 138,122"],
    [inked("cottage", "peat"), "-70,92 -62,106 -12,70 66,116 -84,78 122,84 -182,108 192,100"],
    [inked("sheep", "fern"), "-24,112 -34,108 -14,116 84,126 96,120 -150,130 -162,136"],
    [
      inked("fruit-tree", "fern"),
      "-72,134 -86,140 -66,150 -80,156 -94,150 -72,168 -100,166 14,146 28,142 42,146 56,142 22,158 50,158 -108,138",
    ],
    [
      [mountain(24, 1, "dstlw", 0.3), mountain(18, 2, "dstlw", 0.2)],
      "76,186 94,196 -72,208 -92,200 -116,216 110,170 178,214 200,222 -196,222",
    ],
    [volcano(), "68,240"],
    [inked("tent", "peat"), "-58,246 104,246 -146,254"],
  ],
  scatters: () => [
    { pictures: inked("pine", "pine"), rows: [172, 250], on: "eE", spacing: 10, cover: 0.48 },
    { pictures: inked("tree", "fern"), rows: [56, 172], on: "eE", spacing: 11, cover: 0.42 },
    { pictures: inked("rock", "peat"), rows: [200, 252], on: "aB", spacing: 16, cover: 0.7 },
    { pictures: PROPS.frames("flowers"), rows: [64, 240], on: "e", spacing: 20, cover: 0.6 },
  ],
};
