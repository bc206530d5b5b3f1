/** The level before the first shot, with a tank on every spawn. */

import { createLayer, type Layer } from "../../../main/render/painter.ts";
import { type Arena, type Cell, eaglesOf, enemySpawnsOf, type TankLevel } from "../model/level.ts";
import { buildTerrain } from "../model/terrain.ts";
import { EAGLES, SEATS, type Sprite, type TankAtlas } from "./art.ts";
import { MapThumbnail } from "./map-thumbnail.ts";
import { fieldOf } from "./pixels.ts";
import { canopyBaker, groundBaker } from "./scenery.ts";
import { Walls } from "./walls.ts";

/** Cells. On a longer map the sprites would be too small, so each cell is a plain square. */
const LONGEST_IN_ART = 32;
/** The most pixels along such a preview. */
const PLAIN_LENGTH = 256;

export function drawPreview(atlas: TankAtlas, level: TankLevel | Arena): HTMLCanvasElement {
  const isLarge = Math.max(level.width, level.height) > LONGEST_IN_ART;
  const { source, context } = isLarge ? drawPlain(atlas, level) : drawInArt(atlas, level);
  const cellSide = source.width / level.width;
  const stamp = (sprite: Sprite, [column, row]: Cell) => {
    // `levelToDraw` puts a draft's missing markers off the field.
    if (column < 0) return;
    const [, , width, height] = atlas.region(sprite);
    // On small cells a tank at the edge would be half off the picture.
    const inside = (cell: number, size: number, length: number) =>
      isLarge
        ? Math.min(Math.max((cell + 0.5) * cellSide, size / 2), length - size / 2)
        : (cell + 0.5) * cellSide;
    const [x, y] = [inside(column, width, source.width), inside(row, height, source.height)];
    atlas.stamp(context, sprite, 0, x, y);
  };
  for (const spawn of enemySpawnsOf(level)) stamp("basic-down", spawn);
  for (const [seat, spawn] of level.playerSpawns.entries()) {
    const facing = spawn[1] < (level.height - 1) / 2 ? "down" : "up";
    stamp(`${SEATS[seat] ?? SEATS[0]}-tier1-${facing}`, spawn);
  }
  for (const [team, eagle] of eaglesOf(level).entries()) stamp(EAGLES[team] ?? EAGLES[0], eagle);
  return inSquare(source);
}

/** A level's card is square, and would show only one end of a long map. */
function inSquare(picture: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = picture;
  if (width === height) return picture;
  const side = Math.max(width, height);
  const { source, context } = createLayer(side, side);
  context.drawImage(picture, (side - width) >> 1, (side - height) >> 1);
  return source;
}

function drawInArt(atlas: TankAtlas, level: TankLevel | Arena): Layer {
  const field = fieldOf(level);
  const layer = createLayer(field.width, field.height);
  const walls = new Walls(atlas, level, buildTerrain(level));
  for (const bake of [groundBaker(atlas, level, 0), walls.bake, canopyBaker(atlas, level)]) {
    bake(layer.context, field);
  }
  return layer;
}

function drawPlain(atlas: TankAtlas, level: TankLevel | Arena): Layer {
  const cellSide = Math.floor(PLAIN_LENGTH / Math.max(level.width, level.height));
  const layer = createLayer(level.width * cellSide, level.height * cellSide);
  const thumbnail = new MapThumbnail(atlas, level);
  thumbnail.paint(buildTerrain(level));
  layer.context.imageSmoothingEnabled = false;
  layer.context.drawImage(thumbnail.layer.source, ...layer.whole);
  return layer;
}
