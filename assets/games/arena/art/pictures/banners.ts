/** The banners that end a match: the same robot with the cup, and in pieces. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff, tint } from "../../../../../tools/art/shapes/shading.ts";
import { draw } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE, type Placing, readPoints } from "../../../../art/pictures/drawing/pen.ts";
import { round, UPRIGHT } from "../../../../art/pictures/drawing/rounding.ts";
import { LOOKS } from "../atlas/looks.ts";
import { HEADS } from "./cast/heads.ts";
import { bothSides, CHROME, GOLD, onSide, plate, RUBBER } from "./cast/parts.ts";
import { drawRobot, sit } from "./cast/robot.ts";
import { drawBurst } from "./sparks.ts";
import { drawBowl, drawShadow } from "./stadium.ts";

const CONFETTI = ["lemon", "pink", "frost", "white", "lime"];
const SMOKE: Puff[] = [
  [66, 3, 7],
  [58, 9, 5.5],
  [55, 16, 4],
  [53, 22, 3],
];

function drawCup(banner: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  bothSides((side) =>
    round(banner, pen.line(onSide(side, "8,-28 14,-27 13,-20 6,-16"), 1.2), GOLD),
  );
  round(banner, pen.corners("-2,-14 2,-14 2,-8 6,-5 -6,-5 -2,-8"), GOLD, UPRIGHT);
  round(banner, pen.corners("-10,-31 10,-31 9,-20 4,-13 -4,-13 -9,-20"), GOLD, UPRIGHT);
  round(banner, plate(pen, 0, -31, 11, 1.2, 0), GOLD, UPRIGHT);
  round(banner, plate(pen, 0, -2.5, 9, 2.5, 0), RUBBER, UPRIGHT);
  draw(banner, pen.corners("2,-28 -4,-21 -0.5,-21 -2,-15.5 4,-23 0.5,-23"), "rust");
}

function drawSpotlight(banner: Bitmap, corners: string): void {
  draw(banner, PAGE.corners(corners), tint(banner, "knvcpPdst", "nvcCPqstl"));
}

export function drawArenaWon(): Bitmap {
  const banner = createBitmap(160, 56);
  drawBowl(banner, { stands: 14, floor: 43, sky: "vvc", shirts: "cPcvpr", plates: "wltsd" });
  drawSpotlight(banner, "30,0 44,0 112,56 48,56");
  drawSpotlight(banner, "116,0 130,0 120,56 64,56");
  drawBurst(banner, [18, 12], 11, "PqQw");
  drawBurst(banner, [144, 10], 9, "GeEw");
  for (let fleck = 0; fleck < 40; fleck++) {
    const [x, y] = [Math.floor(random(fleck, 1) * 160), Math.floor(random(fleck, 2) * 40)];
    draw(banner, plate(PAGE, x, y, 1, 1, 0), CONFETTI[fleck % CONFETTI.length] ?? "white");
  }
  drawShadow(banner, [64, 53], 24);
  drawRobot(banner, LOOKS[0], { at: [64, 54], scale: 0.85, mood: "glad", aim: 40 });
  drawShadow(banner, [105, 53], 14);
  drawCup(banner, { at: [105, 53], scale: 1.1 });
  HEADS.bull(sit(banner, LOOKS[2], { at: [140, 45], scale: 0.8, tilt: 20, mood: "beaten" }));
  HEADS.frog(sit(banner, LOOKS[3], { at: [20, 46], scale: 0.8, tilt: -14, mood: "beaten" }));
  return banner;
}

export function drawArenaLost(): Bitmap {
  const banner = createBitmap(160, 56);
  drawBowl(banner, { stands: 14, floor: 41, sky: "kkn", shirts: "dvpdd", plates: "sdnnk" });
  drawSpotlight(banner, "76,0 90,0 120,56 40,56");
  drawRobot(banner, LOOKS[2], {
    at: [138, 47],
    scale: 0.65,
    mirrored: true,
    mood: "glad",
    aim: 50,
  });
  billow(banner, SMOKE, ramp("dstl"));
  drawShadow(banner, [52, 53], 26);
  drawRobot(banner, LOOKS[0], { at: [50, 54], scale: 0.85, tilt: 4, aim: -28, isHeadless: true });
  drawBurst(banner, [52, 25], 7, "Ciw");
  drawShadow(banner, [98, 53], 16);
  HEADS.telly(sit(banner, LOOKS[0], { at: [98, 41], scale: 1.05, tilt: 16, mood: "beaten" }));
  for (const [x, y] of readPoints("20,51 79,53 119,52")) {
    round(banner, PAGE.oval(x, y, 2.2), CHROME);
    draw(banner, PAGE.oval(x, y, 0.9), "ink");
  }
  return banner;
}
