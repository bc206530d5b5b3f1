/**
 * Walls and ground. A wall tile is laid where four cells meet, and its number says which of them
 * are wall: 1 top left, 2 top right, 4 and 8 below. Walls stand back from their cells' edges, which
 * leaves the paths wider than a cell.
 */

import { type Bitmap, createBitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { outline, recolour, silhouette } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { MATERIALS, type Material, TILE } from "./materials.ts";

const { frames } = openSheet(new URL("scenery.txt", import.meta.url));

const CORNER_SETS = 16;
const VARIANTS = 2;
/** Pixels: the gap at a wall's sides, and the height of its face. */
const INSET = 1.5;
const FACE = 4;

/** The ground's colour, the colour washed over it, and that of its marks. */
const GROUNDS = { hedge: "nvs", pumpkin: "npB", greenhouse: "nmB", frost: "vcC", rooftop: "nds" };

/** Whether a pixel is in the top of a wall, which is lifted to make room for its face. */
function isTop({ rounding, raggedness }: Material, corners: number, x: number, y: number): boolean {
  const isWall = (across: number, down: number) =>
    (corners >> ((across < TILE / 2 ? 0 : 1) + (down < TILE / 2 ? 0 : 2))) & 1;
  const isInset = (across: number, down: number) =>
    [-INSET, INSET].every(
      (aside) => isWall(across + aside, down) && isWall(across + aside, down + FACE + 1),
    );
  const reach = rounding / 3;
  let [inside, all] = [0, 0];
  for (let down = -reach; down <= reach; down += reach / 3) {
    for (let across = -reach; across <= reach; across += reach / 3) {
      all++;
      if (isInset(x + 0.5 + across, y + 0.5 + down)) inside++;
    }
  }
  const ragged = (random((x & 15) >> 1, (y & 15) >> 1) - 0.5) * raggedness * 0.3;
  return inside / all > 0.5 + ragged;
}

function wall(material: Material, corners: number, variant: number): Bitmap {
  const margin = FACE + 2;
  const tops = paint(TILE + 2 * margin, TILE + 2 * margin, (x, y) =>
    Number(isTop(material, corners, x - margin, y - margin)),
  );
  const top = (x: number, y: number) => tops.pixels[(y + margin) * tops.width + x + margin] === 1;
  const dropAt = (x: number, y: number) => [0, 1, 2, 3, 4].findIndex((up) => top(x, y - up));
  const [lit = "", shaded = "", line = ""] = material.edges;
  const keyAt = (x: number, y: number) => {
    const drop = dropAt(x, y);
    if (drop > 0) return material.side(x, drop - 1);
    if (drop < 0) {
      const beside = [dropAt(x - 1, y), dropAt(x + 1, y), dropAt(x, y - 1), dropAt(x, y + 1)];
      return Math.max(...beside) >= 0 ? line : ".";
    }
    if (!top(x, y - 1) || !top(x - 1, y)) return lit;
    return top(x, y + 1) && top(x + 1, y) ? material.top(x, y, variant) : shaded;
  };
  return paint(TILE, TILE, (x, y) => colour(keyAt(x, y)));
}

/** Flagstones, with gaps through which the ground shows. */
function paving(key: string, variant: number): Bitmap {
  return paint(TILE, TILE, (x, y) => {
    const along = (x + (y < TILE / 2 ? 0 : 5 + variant * 2)) % TILE;
    const [across, down] = [Math.min(along, TILE - along), Math.min(y % 8, 8 - (y % 8))];
    return across === 0 || down === 0 || across + down < 3 ? 0 : colour(key);
  });
}

export function terrainSprites(): Sprites {
  const sprites: Sprites = {};
  for (const [name, material] of Object.entries(MATERIALS)) {
    sprites[`${name}-wall`] = sequence(VARIANTS * CORNER_SETS, (index) =>
      wall(material, index % CORNER_SETS, Math.floor(index / CORNER_SETS)),
    );
  }
  for (const [name, [ground = "", wash = "", mark = ""]] of Object.entries(GROUNDS)) {
    sprites[`${name}-ground`] = [createBitmap(TILE, TILE, colour(ground))];
    sprites[`${name}-paving`] = sequence(3, (variant) => paving(wash, variant));
    sprites[`${name}-tuft`] = frames("tuft").map((tuft) => recolour(tuft, "w", mark));
    sprites[`${name}-prop`] = frames(name).map((prop) =>
      outline(prop, colour(name === "hedge" ? "pine" : "ink")),
    );
  }
  const blooms = frames("bloom").map((bloom) => outline(bloom, colour("pine")));
  const plain = sequence(CORNER_SETS, (corners) => wall(MATERIALS.hedge, corners, 0));
  return {
    ...sprites,
    "wall-shadow": plain.map((tile) => silhouette(tile, colour("ink"))),
    bloom: blooms,
    "pink-bloom": blooms.map((bloom) => recolour(bloom, "wQ", "qw")),
    "gold-bloom": blooms.map((bloom) => recolour(bloom, "wQYy", "Yyow")),
  };
}
