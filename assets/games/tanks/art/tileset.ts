/** The picture of the tank tileset, for Tiled: every tile in order of number, in the meadow's art. */

import { QUARTER } from "../../../../src/games/tanks/model/level.ts";
import {
  type Meaning,
  TILE_MEANINGS,
  TILE_SIZE,
} from "../../../../src/games/tanks/model/map/tile-meanings.ts";
import { type Bitmap, createBitmap, getPixel, paint, stamp } from "../../../../tools/art/bitmap.ts";
import drawSprites from "./atlas/sprites.ts";

const COLUMNS = 8;

/** A crate is ignored by the game, so it has no picture. */
const SPRITES: Record<Meaning["kind"], string | null> = {
  ground: "meadow-ground",
  water: "meadow-water",
  ice: "ice",
  trees: "meadow-trees",
  steel: "meadow-steel",
  brick: "meadow-brick",
  crate: null,
  eagle: "eagle",
  "player-spawn": "p1-tier1-up",
  "enemy-spawn": "basic-down",
};

export function drawTileset(): Bitmap {
  const sprites = drawSprites();
  const meanings = Object.values(TILE_MEANINGS);
  const sheet = createBitmap(COLUMNS * TILE_SIZE, Math.ceil(meanings.length / COLUMNS) * TILE_SIZE);
  for (const [index, meaning] of meanings.entries()) {
    const name = SPRITES[meaning.kind];
    if (name === null) continue;
    const sprite = sprites[name]?.[0];
    if (!sprite) throw new Error(`The tileset needs the sprite ${name}`);
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    stamp(sheet, cutTile(sprite, meaning), column * TILE_SIZE, row * TILE_SIZE);
  }
  return sheet;
}

/** The middle of the sprite, less the quarters that a brick lacks. */
function cutTile(sprite: Bitmap, meaning: Meaning): Bitmap {
  const [left, top] = [(sprite.width - TILE_SIZE) >> 1, (sprite.height - TILE_SIZE) >> 1];
  return paint(TILE_SIZE, TILE_SIZE, (x, y) => {
    const side = x < TILE_SIZE / 2 ? "Left" : "Right";
    const quarter = QUARTER[`${y < TILE_SIZE / 2 ? "top" : "bottom"}${side}`];
    const isGone = meaning.kind === "brick" && !(meaning.quarters & quarter);
    return isGone ? 0 : getPixel(sprite, left + x, top + y);
  });
}
