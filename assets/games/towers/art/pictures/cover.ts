/** Key art: the towers open fire on the furnace's army. All that matters is in rows 16 to 111. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { draw, model } from "../../../../art/pictures/drawing/paint.ts";
import { PAGE, readPoints } from "../../../../art/pictures/drawing/pen.ts";
import { drawFurnace } from "./cast/furnace.ts";
import { drawBallistaTower, drawCannonTower, drawRepeaterTower } from "./cast/towers.ts";
import { drawGyrocopter, drawSoldier, drawTortoise } from "./cast/troops.ts";
import { drawDistantCastle } from "./scenery/castle.ts";
import {
  drawCloud,
  drawFlowers,
  drawHill,
  drawPeak,
  drawShadow,
  drawSky,
  drawTree,
} from "./scenery/country.ts";
import { drawCannonball, drawFlash, drawSmoke } from "./scenery/gunsmoke.ts";

const ROAD = `
  200,86 160,85 134,88 118,92 106,89 100,84 97,77 93,77 93,85 99,95 95,104 102,113 140,117 200,118`;

function drawCountry(cover: Bitmap): void {
  drawSky(cover, "wiiCCC", [95, 92], 84);
  drawCloud(cover, { at: [38, 27], scale: 1.15 });
  drawCloud(cover, { at: [132, 13], scale: 0.75, mirrored: true });
  drawPeak(cover, { at: [121, 61], scale: 0.7 });
  drawPeak(cover, { at: [66, 60], scale: 0.7 });
  drawHill(cover, "-4,72 30,74 70,77 130,77 160,74 196,76", "G", 10);
  drawHill(cover, "-4,82 40,83 70,80 94,74 118,79 150,82 196,80", "EEeeeeeG", 50);
  model(cover, PAGE.blob(ROAD), ".aAa", [0, -1], 2);
  for (const [x, y] of readPoints("104,103 121,114 126,96 148,103 150,114 188,92 110,94")) {
    draw(cover, PAGE.oval(x, y, 2, 0.9), "tan");
  }
  drawDistantCastle(cover, [95, 78]);
  drawTree(cover, { at: [73, 81], scale: 0.55 }, "rRoy");
  drawTree(cover, { at: [114, 82], scale: 0.55 });
  drawHill(cover, "-4,114 30,118 90,123 150,123 196,121", "G", 14);
  drawHill(cover, "-4,121 16,124 44,130 150,131 178,127 196,124", "g", 4);
  drawFlowers(cover, "6,101 14,108 24,117 58,118 90,116 118,122 154,122 172,122");
}

function drawArmy(cover: Bitmap): void {
  drawSmoke(cover, "191,5,10 179,9,7 184,16,5 175,18,4", ".stl");
  drawShadow(cover, [154, 92], 27);
  drawFurnace(cover, { at: [154, 92], tilt: -3 });
  drawGyrocopter(cover, [99, 29]);
  drawTortoise(cover, { at: [174, 115], scale: 0.95 });
  drawSoldier(cover, [128, 115], 1);
  drawSoldier(cover, [105, 108], 0);
}

function drawDefence(cover: Bitmap): void {
  drawBallistaTower(cover, { at: [10, 90], scale: 0.9 });
  drawCannonTower(cover, { at: [42, 109] });
  drawFlash(cover, { at: [67, 43], scale: 0.85, tilt: -15 });
  drawCannonball(cover, [104, 40], 4);
  drawRepeaterTower(cover, { at: [71, 113] });
  drawFlash(cover, { at: [88, 92.5], scale: 0.38 });
}

export function drawTowersCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawCountry(cover);
  drawArmy(cover);
  drawDefence(cover);
  return cover;
}
