/**
 * The level format used by the rules, the view and replays: plain data, independent of Tiled.
 * Lengths are pixels, 16 to a tile, and y points down. Characters are positioned by their feet.
 */

import * as v from "valibot";
import { between, integer, text } from "../../../shared/formats/schemas.ts";
import { Chapter } from "./chapter.ts";

export const TILE = 16;
export const STARS_PER_LEVEL = 3;

/** Viewport size limits. The rules ignore them, but levels must be fair in the smallest. */
export const VIEW = { height: 224, tallest: 336, narrowest: 256, widest: 400 } as const;

export { Chapter };

/** The character for each kind of tile. */
export const SYMBOL_OF_TILE = {
  air: ".",
  earth: "#",
  block: "B",
  /** Can be jumped through from below. */
  branch: "=",
  /** Earth out of which spikes spring. */
  spikes: "S",
  /** Looks like earth, and drops together with every connected false floor. */
  falseFloor: "F",
  /** Solid until an acorn hits it. */
  bramble: "X",
  mushroom: "M",
  thorns: "^",
  hangingThorns: "v",
  star: "*",
  firefly: "o",
  checkpoint: "C",
  door: "D",
  start: "H",
} as const;

export const BOARD_KINDS = ["shuttle", "restart", "wrap"] as const;
export const MONSTER_KINDS = ["beetle", "thornback", "bat", "hopper"] as const;
const HINTS = ["move", "jump", "hold", "stars", "standing", "slide", "throw"] as const;

/** In tiles. */
export const MAX_SIZE = { width: 1500, height: 96 };
/** Applies separately to boards, monsters, knives and hints. */
export const MAX_OF_A_KIND = 200;

const length = between(-MAX_SIZE.width * TILE, MAX_SIZE.width * TILE);
/** Bounded because the view draws a board's whole path, dot by dot. */
const travel = between(-96 * TILE, 96 * TILE);
const share = between(0, 1);
const list = <Schema extends v.GenericSchema>(item: Schema) =>
  v.pipe(v.array(item), v.maxLength(MAX_OF_A_KIND));

const boardSchema = v.object({
  /** Back and forth; jumping back to its origin at the end; or wrapping at the level's edge. */
  kind: v.picklist(BOARD_KINDS),
  /** The top left corner at the start of its path. */
  x: length,
  y: length,
  width: between(TILE, 16 * TILE),
  /** Offset to the end of the path. A wrapping board uses only the direction. */
  dx: travel,
  dy: travel,
  /** Pixels a second. */
  speed: between(1, 180),
  /** How far through its cycle it starts. */
  phase: share,
});

const monsterSchema = v.object({
  /** A hopper sits, and jumps when a hero does. The rest patrol. */
  kind: v.picklist(MONSTER_KINDS),
  /** The position of its feet at the left end of its patrol, which is `stretch` long. */
  x: length,
  y: length,
  stretch: between(0, 64 * TILE),
  speed: between(1, 300),
  phase: share,
});

/** The point at which it meets a hero who runs on at full speed. */
const knifeSchema = v.object({ x: length, y: length });

/** Shown while a hero is between `x` and `x + width`. */
const hintSchema = v.object({ kind: v.picklist(HINTS), x: length, width: length });

const shapeSchema = v.object({
  name: text(60),
  chapter: integer(Chapter.stars, Chapter.boss),
  /** The boss phase, from 1. It is 0 on platform levels. */
  phase: integer(0, 3),
  /** No sideways movement in the air. */
  standingJump: v.boolean(),
  slideAndThrow: v.boolean(),
  width: integer(16, MAX_SIZE.width),
  height: integer(14, MAX_SIZE.height),
  /** A string per row, and a character of SYMBOL_OF_TILE per tile. */
  tiles: v.array(v.pipe(v.string(), v.regex(/^[.#B=SFXM^v*oCDH]*$/))),
  boards: list(boardSchema),
  monsters: list(monsterSchema),
  knives: list(knifeSchema),
  hints: list(hintSchema),
});

export type WoodsLevel = v.InferOutput<typeof shapeSchema>;
export type Board = WoodsLevel["boards"][number];
export type Monster = WoodsLevel["monsters"][number];
export type Hint = (typeof HINTS)[number];

export function countTiles({ tiles }: WoodsLevel, kind: keyof typeof SYMBOL_OF_TILE): number {
  return tiles.join("").split(SYMBOL_OF_TILE[kind]).length - 1;
}

export const levelSchema = v.pipe(
  shapeSchema,
  v.check(
    ({ tiles, width, height }) =>
      tiles.length === height && tiles.every((row) => row.length === width),
  ),
  v.check((level) => countTiles(level, "start") === 1),
  v.check(({ chapter, phase }) => (chapter === Chapter.boss) === phase > 0),
  v.check(({ boards }) => boards.every(({ dx, dy }) => Math.abs(dx) + Math.abs(dy) >= 1)),
);
