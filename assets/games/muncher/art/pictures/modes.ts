/** A corner of each way to play, put together from the game's own sprites. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { readPoints } from "../../../../art/pictures/drawing/pen.ts";

const [WIDTH, HEIGHT, TILE] = [64, 48, 16];

/** Five cells by four, of which the picture shows the middle. */
const MAZE = ["###.#", ".....", ".##.#", ".##.."];
const ORCHARD = ["OOOO", "  OO", "O OO"];

function placer(picture: Bitmap, sprites: Sprites) {
  return (name: string, frame: number, x: number, y: number) => {
    const bitmap = sprites[name]?.[frame];
    if (!bitmap) throw new Error(`Muncher has no frame ${frame} of ${name}`);
    stamp(picture, bitmap, Math.round(x - bitmap.width / 2), Math.round(y - bitmap.height / 2));
  };
}

export function drawMazeMode(sprites: Sprites): Bitmap {
  const picture = createBitmap(WIDTH, HEIGHT, colour("navy"));
  const place = placer(picture, sprites);
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 5; column++) {
      const corners = [0, 1, 2, 3]
        .filter(
          (corner) =>
            MAZE[Math.max(row - 1 + (corner >> 1), 0)]?.[column - 1 + (corner & 1)] !== ".",
        )
        .reduce((sum, corner) => sum + (1 << corner), 0);
      place("hedge-wall", corners, column * TILE - 8, row * TILE);
    }
  }
  for (const y of [8, 40]) place("seed", 0, 48, y);
  place("hedge-prop", 0, 22, 37);
  place("fox-run-side", 0, 12, 23);
  place("p1-chomp-side", 0, 38, 24);
  place("chilli", 0, 56, 23);
  return picture;
}

export function drawOrchardMode(sprites: Sprites): Bitmap {
  const picture = createBitmap(WIDTH, HEIGHT, colour("lime"));
  const place = placer(picture, sprites);
  for (const [x, y] of readPoints("7,22 5,28 12,26 22,38 27,43")) {
    place(x % 2 ? "lawn-tuft" : "daisy", 0, x, y);
  }
  for (const [row, line] of ORCHARD.entries()) {
    for (const [column, cell] of [...line].entries()) {
      if (cell === "O") place("orange", (row + column) % 2, column * TILE + 7, row * TILE + 7);
    }
  }
  place("p1-disc-cut", 0, 24, 24);
  return picture;
}
