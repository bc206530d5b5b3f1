/** Act 5: soot, pipes and molten metal behind a wall, round the Great Clock. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { STEEL } from "../../../../../art/pictures/drawing/rounding.ts";
import { inked, type Land } from "./land.ts";
import { gear, mountain } from "./landmarks.ts";
import { band, border, isDash, MIDDLE, paintRows, patches } from "./terrain.ts";
import { boiler, factory, gatePost, greatClock } from "./works.ts";

const WALL = 892;
/** Pipes run from the side of the map to the works: each one's row, and its first and last column. */
const PIPES = [
  [962, -216, -66],
  [998, 96, 216],
  [1090, -216, -86],
  [1100, 48, 216],
] as const;

function pipeAt(x: number, y: number): string | undefined {
  const pipe = PIPES.find(([row, from, to]) => y >= row && y < row + 6 && x >= from && x <= to);
  return pipe && ((x + MIDDLE) % 24 < 2 ? "uYyouk" : "kltskn").charAt(y - pipe[0]);
}

function wallAt(x: number, y: number): string | undefined {
  const [along, row] = [(x + MIDDLE) % 12, y - WALL];
  if (row < 4 && along > 7) return row === 3 ? "k" : undefined;
  if (row === 0 || row > 14 || (row < 4 && along % 7 === 0)) return "k";
  if (row === 6 || row === 7) return along % 4 === 1 && row === 6 ? "Y" : "o";
  return row < 6 ? "t" : along === 0 ? "n" : "s";
}

function drawGround(map: Bitmap): void {
  const [soot, banks] = [patches(40, 6), patches(16, 7)];
  const riverAt = (x: number) => 1026 + 9 * Math.cos(x / 24) + 2 * Math.sin(x / 13);
  const lake = border(1154, 16);
  paintRows(map, [WALL + 4, map.height], (x, y) => {
    const depth = Math.max(6.5 - Math.abs(y - riverAt(x)), y - lake(x)) + 4 * (banks(x, y) - 0.5);
    if (depth > 2 && isDash(x, y, 4, 0.06)) return "Y";
    const melt = band(depth, { y: 4.5, o: 1.5, R: 0, k: -1.3, r: -3, m: -7 });
    return melt ?? pipeAt(x, y) ?? (soot(x, y) > 0.56 || isDash(x, y, 3, 0.015) ? "n" : "d");
  });
  paintRows(map, [WALL, WALL + 17], wallAt);
}

export const CLOCKWORKS: Land = {
  drawGround,
  road: { top: WALL, keys: "kts" },
  landmarks: () => [
    [greatClock(), "22,1106"],
    [gatePost(), "-18,910 18,910 -126,910 126,910"],
    [factory(), "-54,970 80,1006 -134,972 156,1008 -150,1100 150,1110 -192,1000"],
    [boiler(), "-78,1100 78,952 104,1110 -180,1138 190,960 -104,1004"],
    [gear(10), "-74,1004 128,962 -112,1132 196,1136"],
    [gear(7, STEEL), "-59,1010 142,968 -98,1138 74,1134"],
    [mountain(14, 6, "kubro", 0.3), "14,1006 -166,938 124,1140 -56,1144 -120,1064"],
    [inked("soldier", "ink"), "-2,952 -9,952 -16,952 -2,944 -9,944 -16,944"],
  ],
  scatters: () => [
    { pictures: inked("barrels", "ink"), rows: [924, 1140], on: "d", spacing: 24, cover: 0.45 },
  ],
};
