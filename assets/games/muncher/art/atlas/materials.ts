/** What each garden's walls are made of. Every pattern repeats with the tile, so any two join. */

import { random } from "../../../../../tools/art/shapes/noise.ts";

export const TILE = 16;

/** Each function gives a palette key. */
export interface Material {
  top(x: number, y: number, variant: number): string;
  /** `drop` is the number of pixels below the top's edge. */
  side(x: number, drop: number): string;
  /** The top's lit edge, its shaded edge, and the line round the whole wall. */
  edges: string;
  /** Pixels over which corners are rounded, and by which edges are ragged. */
  rounding: number;
  raggedness: number;
}

/** Overlapping clumps of leaves, each lit from the top left. Keys run from dark to light. */
function foliage(keys: string): Material["top"] {
  return (x, y, variant) => {
    let light = -1;
    for (let row = -1; row <= 4; row++) {
      for (let column = -1; column <= 4; column++) {
        const isInner = row > 0 && row < 3 && column > 0 && column < 3;
        const roll = (salt: number) =>
          random((column & 3) + salt, (row & 3) + (isInner ? variant * 4 : 0));
        const across = x - (column * 4 + (row & 1) * 2 + roll(0) * 2);
        const down = y - (row * 4 + 1 + roll(9) * 2);
        if (Math.hypot(across, down) < 2.7)
          light = 0.42 - (across + down * 1.3) / 7 + roll(20) * 0.2;
      }
    }
    return keys.charAt(Math.min(Math.max(Math.floor(light * keys.length), 0), keys.length - 1));
  };
}

/** Dug earth, with a vine winding across it. */
function vines(x: number, y: number, variant: number): string {
  const stem = 4 + Math.sin((x / TILE) * 2 * Math.PI) * 2.5;
  const below = (y - Math.round(stem) + TILE) % TILE;
  if (below === 0) return "G";
  if (below === 1) return "g";
  if ((x + variant * 3) % 8 < 2 && below >= TILE - 2) return below % 2 ? "G" : "e";
  return foliage("ubbbB")(x, y, variant);
}

/** Smooth, with a few ripples that the wind has left. */
function snow(x: number, y: number, variant: number): string {
  const isRipple = (row: number) =>
    random(((x + row * 3) & 15) >> 2, (row & 15) + variant * 16) < 0.09;
  if (isRipple(y)) return "w";
  return isRipple(y - 1) && x % 4 ? "i" : "l";
}

/** Repeats rows of keys. */
export function pattern(...rows: string[]): (x: number, y: number) => string {
  return (x, y) => {
    const row = rows[y % rows.length] ?? "";
    return row.charAt(x % row.length);
  };
}

export const MATERIALS = {
  hedge: {
    top: foliage("ggGGGe"),
    side: pattern("gGggggGg", "ggfggfgg", "fgffgffg", "ffffffff"),
    edges: "eGk",
    rounding: 9,
    raggedness: 1.1,
  },
  pumpkin: {
    top: vines,
    side: pattern("ubuubbuu", "bBbubBbu", "bbbubbbu", "uuuuuuuu"),
    edges: "aBk",
    rounding: 6,
    raggedness: 0.8,
  },
  greenhouse: {
    top: pattern(
      "tttttttt",
      "ggggtggg",
      "GGGCtgGG",
      "GGCGtgGG",
      "GCGGtgGG",
      "GGGGtgGG",
      "GGGGtgGG",
      "GGGGtgGG",
    ),
    side: pattern("ssssssss", "BBBubBBB", "uuuuuuuu", "bbbbbbbu"),
    edges: "wlk",
    rounding: 3,
    raggedness: 0,
  },
  frost: {
    top: snow,
    side: pattern("tttttttt", "gitgfgCggtgfigfg", "fCfffgffgfffCffg", "ffffffff"),
    edges: "wlk",
    rounding: 10,
    raggedness: 0.7,
  },
  rooftop: {
    top: pattern(
      "mmmmmmmm",
      "rRrmrrrm",
      "rrrmrrrm",
      "rrrmrrrm",
      "mmmmmmmm",
      "rmrrrmrR",
      "rmrrrmrr",
      "rmrrrmrr",
    ),
    side: pattern("mmmmmmmm", "tsssdtss", "dddddddd", "dsssssdn"),
    edges: "RRk",
    rounding: 3,
    raggedness: 0,
  },
} satisfies Record<string, Material>;
