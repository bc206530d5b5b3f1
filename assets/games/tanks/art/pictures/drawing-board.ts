/** The banner for an empty My maps: a pencil turns a blueprint into a battlefield. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import { type Figure, fill, polygon, rectangle } from "../../../../../tools/art/shapes/figures.ts";
import { drawOutlined } from "../../../../../tools/art/shapes/shading.ts";
import drawSprites from "../atlas/sprites.ts";

const CELL = 16;
/** The rows start above the picture, so that the field runs off both its edges. */
const TOP = -12;
/** Digits and signs are finished cells. Of the blueprint, "o" is a wall that is only planned. */
const PLAN = ["%%.~~~.___", "%#..~.__oo", "E#.1.#o__o", "##..@..o__", "%%...%%.__"];
const TILES: Readonly<Record<string, string>> = {
  "%": "meadow-trees",
  "~": "meadow-water",
  "#": "meadow-brick",
  "@": "meadow-steel",
  E: "eagle",
  1: "p1-tier2-right",
};

export function drawDrawingBoard(): Bitmap {
  const banner = createBitmap(160, 56);
  const sprites = drawSprites();
  const cells = PLAN.flatMap((line, row) =>
    [...line].map((sign, column) => ({ sign, left: column * CELL, top: TOP + row * CELL })),
  );
  const place = (name: string, frame: number, left: number, top: number) => {
    const sprite = sprites[name]?.[frame];
    if (!sprite) throw new Error(`The drawing board needs the sprite ${name}`);
    const overhang = (sprite.width - CELL) >> 1;
    stamp(banner, sprite, left - overhang, top - overhang);
  };
  for (const [index, { sign, left, top }] of cells.entries()) {
    if ("_o".includes(sign)) drawBlueprint(banner, left, top, sign === "o");
    else place("meadow-ground", index % 4, left, top);
  }
  for (const { sign, left, top } of cells) {
    const tile = TILES[sign];
    if (tile) place(tile, 0, left, top);
  }
  drawPencil(banner);
  return banner;
}

function drawBlueprint(banner: Bitmap, left: number, top: number, isWall: boolean): void {
  fill(banner, rectangle(left, top, CELL, CELL), "blue");
  fill(banner, rectangle(left, top, CELL - 1, CELL - 1), "navy");
  if (!isWall) return;
  const inside = rectangle(left + 2, top + 2, CELL - 5, CELL - 5);
  const outside = rectangle(left + 1, top + 1, CELL - 3, CELL - 3);
  const stripes: Figure = (x, y) => Math.floor(x + y) % 4 === 0;
  fill(banner, (x, y) => inside(x, y) && stripes(x, y), "sky");
  fill(banner, (x, y) => outside(x, y) && !inside(x, y), "frost");
}

function drawPencil(banner: Bitmap): void {
  drawOutlined(banner, "ink", (pencil) => {
    fill(pencil, polygon("104,32 107,21 115,29"), "sand");
    fill(pencil, polygon("104,32 105,27 109,31"), "night");
    fill(pencil, polygon("107,21 126,2 134,10 115,29"), "gold");
    fill(pencil, polygon("107,21 126,2 128,4 109,23"), "lemon");
    fill(pencil, polygon("113,27 132,8 134,10 115,29"), "orange");
    fill(pencil, polygon("122,6 125,3 133,11 130,14"), "silver");
    fill(pencil, polygon("125,3 127,1 131,1 135,5 135,9 133,11"), "pink");
  });
}
