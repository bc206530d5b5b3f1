/** An act's last banner: its boss is wrecked under a white flag, with the next land in sight. */

import { type Bitmap, createBitmap, getPixel, paint } from "../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../tools/art/shapes/figures.ts";
import { glow, LAMPLIGHT } from "../../../../art/pictures/drawing/light.ts";
import { draw, FROM_LEFT, model } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE } from "../../../../art/pictures/drawing/pen.ts";
import { STEEL } from "../../../../art/pictures/drawing/rounding.ts";
import { clockmaker } from "../atlas/army/clockmaker.ts";
import { furnaceKing } from "../atlas/army/furnace-king.ts";
import { mouseQueen } from "../atlas/army/mouse-queen.ts";
import { phantomCoach } from "../atlas/army/phantom-coach.ts";
import { skyAdmiral } from "../atlas/army/sky-admiral.ts";
import { drawFlecks, PARTY } from "./banners.ts";
import { drawRepeaterTower } from "./cast/towers.ts";
import { inked, PROPS, standAt } from "./kingdom/land.ts";
import { block, cheese, drawPlume, gear, lighthouse, mountain } from "./kingdom/landmarks.ts";
import { isDash } from "./kingdom/terrain.ts";
import { factory, gatePost, greatClock } from "./kingdom/works.ts";
import { drawCloud, drawHill, drawSky } from "./scenery/country.ts";
import { drawPennant } from "./scenery/pennant.ts";

function drawSea(banner: Bitmap, horizon: number): void {
  const sea = block(PAGE, 0, horizon, banner.width, banner.height);
  draw(banner, sea, "blue");
  const isRipple = (x: number, y: number) => isDash(Math.floor(x), Math.floor(y), 5, 0.12);
  draw(banner, { ...sea, covers: isRipple }, "sky");
}

function lookToCoast(banner: Bitmap): void {
  drawSky(banner, "wYiiCC", [124, 34], 60);
  drawCloud(banner, { at: [88, 14], scale: 0.7 });
  drawSea(banner, 33);
  draw(banner, PAGE.oval(136, 47, 21, 4), "white");
  draw(banner, PAGE.oval(136, 46, 19, 3.5), "sand");
  standAt(banner, [lighthouse(), "138,47"], [inked("ship", "navy"), "110,41"]);
  standAt(banner, [PROPS.frames("gull"), "108,20 117,24"]);
  drawHill(banner, "-4,43 40,44 80,46 104,52 116,60", "EeeG", 14);
}

function lookToPeaks(banner: Bitmap): void {
  drawSky(banner, "YQQqPP", [84, 38], 62);
  standAt(banner, [mountain(26, 5, "nvsiw"), "104,40"], [mountain(36, 4, "nvsiw"), "136,42"]);
  drawSea(banner, 37);
  drawHill(banner, "-4,44 40,44 90,46 124,51 144,60", "wAAAa", 12);
  standAt(banner, [cheese(), "114,55"], [inked("palm", "fern"), "38,46"]);
}

function lookToMarsh(banner: Bitmap): void {
  drawSky(banner, "iCccvn", [30, 44], 86);
  draw(banner, PAGE.oval(140, 12, 6), "lemon");
  drawHill(banner, "80,42 110,36 164,35", "fgfvf", 16);
  glow(banner, [134, 44], [24, 9], LAMPLIGHT, 3);
  standAt(banner, [inked("willow", "ink"), "106,40 153,40 117,38"]);
  standAt(banner, [inked("stilt-hut", "ink"), "134,44"], [inked("lantern", "ink"), "150,51"]);
  standAt(banner, [mountain(36, 3, "nvsiw"), "40,48"]);
  drawHill(banner, "-4,43 40,45 84,45 112,52 126,60", "wwwl", 12);
  standAt(banner, [inked("snowy-pine", "navy"), "104,54"]);
}

function lookToClockworks(banner: Bitmap): void {
  drawSky(banner, "wYyQqPp", [40, 42], 84);
  drawHill(banner, "84,44 110,40 164,39", "dn", 12);
  standAt(banner, [factory(), "136,45"], [gatePost(), "108,46"]);
  drawHill(banner, "-4,43 40,44 90,46 130,51 164,50", "eGgg", 12);
  standAt(banner, [inked("willow", "pine"), "38,45"], [PROPS.frames("reeds"), "112,53 140,54"]);
}

function lookToClock(banner: Bitmap): void {
  drawSky(banner, "wYYiiCC", [84, 44], 76);
  standAt(banner, [greatClock(), "128,86"]);
  drawHill(banner, "-4,44 60,45 110,49 164,50", "tsd", 10);
  standAt(banner, [gear(7), "100,58"], [gear(5, STEEL), "38,54"]);
}

/** It lists, sunk in a heap of the ground. `keys` names the heap's outline and its three tones. */
export function drawFallen(target: Bitmap, boss: Bitmap, [x, y]: Point, keys: string): void {
  const pen = createPen({ at: [x, y] });
  const wreck = paint(boss.width, boss.height, (column, row) =>
    getPixel(boss, column, row - Math.floor((boss.width - column) / 6)),
  );
  drawPlume(target, pen, 13, 14 - boss.height, ".stl");
  drawPennant(target, { at: [x - 20, y - 4], mirrored: true }, 32, "slww");
  standAt(target, [wreck, `${x},${y - 2}`], [gear(4), `${x + 20},${y - 1}`]);
  model(target, pen.blob("-24,0 -18,-5 -9,-6 -2,-4 7,-5 16,-3 25,0 0,1"), keys, FROM_LEFT, 2);
}

const ENDINGS = [
  [lookToCoast, () => furnaceKing("down", 0), "ubBa"],
  [lookToPeaks, () => mouseQueen("down", 0), "BaAw"],
  [lookToMarsh, () => skyAdmiral("right", 0), "tlww"],
  [lookToClockworks, () => phantomCoach("right", 0), "kubB"],
  [lookToClock, () => clockmaker("down", 0), "ndst"],
] as const;

export function drawActEndings(): Record<string, Bitmap> {
  const banners = ENDINGS.map(([drawView, boss, heap], index) => {
    const banner = createBitmap(160, 56);
    drawView(banner);
    drawFlecks(banner, 20, PARTY);
    drawPennant(banner, { at: [7, 40], scale: 0.9 }, 26, "vccC");
    drawRepeaterTower(banner, { at: [17, 53], scale: 0.95 });
    drawFallen(banner, boss(), [72, 54], heap);
    return [`towers-act-${index + 1}`, banner];
  });
  return Object.fromEntries(banners);
}
