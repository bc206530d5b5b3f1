/**
 * Generates a maze from a seed. It starts from a full lattice of paths and walls up random
 * stretches, mirrored left to right, keeping each change that passes `isFair`.
 */

import { createRandom, pick, type Random, shuffled } from "../../../../worker/core/random.ts";
import { Cell, type Ground, isPath, type Spot, spotsOf } from "../../model/cells.ts";
import { MAZE_SIZE } from "../../model/level.ts";
import { validateMaze } from "../../model/validate-maze.ts";
import { hasBottleneck, isFair } from "./fairness.ts";
import { fillStretch, withMirroredCell } from "./hedges.ts";

/** The left half and the middle column. Only seeds may be filled in. */
const LATTICE = [
  "#########",
  "#........",
  "#.#.#.#.#",
  "#........",
  "#.#.#.#.#",
  "#........",
  "#.#.#.#.#",
  "#........",
  "#.#.#.#.#",
  "#....   F",
  "#.#.# SSS",
  "#.... S__",
  "#.#.# SS-",
  "#....    ",
  "#.#.#.#.#",
  "#........",
  "#.#.#.#.#",
  "#.......P",
  "#.#.#.#.#",
  "#........",
  "#.#.#.#.#",
  "#........",
  "#########",
].map((half) => half + [...half.slice(0, -1)].reverse().join(""));

/** The rows of a maze's tunnels, and of its upper and lower chillies. */
const TUNNELS: [number[], ...number[][]] = [[7], [9], [11], [13], [15], [7, 15]];
const CHILLIES = [
  [1, 3],
  [19, 21],
] as const;

export function generateMaze(seed: number): string[] {
  const random = createRandom(seed);
  for (;;) {
    const ground = growHedges(random, addTunnelsAndChillies(random));
    const validated = validateMaze(ground);
    if (validated.ok && !hasBottleneck(ground, validated.value.start)) return [...ground];
  }
}

function addTunnelsAndChillies(random: Random): Ground {
  let ground: Ground = LATTICE;
  for (const row of pick(random, TUNNELS)) {
    for (const column of [0, 1, 2]) ground = withMirroredCell(ground, { column, row }, Cell.tunnel);
    ground = withMirroredCell(ground, { column: 1, row: row - 1 }, Cell.wall);
    ground = withMirroredCell(ground, { column: 1, row: row + 1 }, Cell.wall);
  }
  for (const rows of CHILLIES) {
    ground = withMirroredCell(ground, { column: 1, row: pick(random, rows) }, Cell.chilli);
  }
  return ground;
}

function growHedges(random: Random, lattice: Ground): Ground {
  const isBetweenCrossings = (spot: Spot) =>
    spot.column < MAZE_SIZE.columns / 2 && (spot.column + spot.row) % 2 === 1;
  let ground = lattice;
  for (const spot of shuffled(random, spotsOf(lattice).filter(isBetweenCrossings))) {
    const grown = isPath(ground, spot) && fillStretch(ground, spot);
    if (grown && isFair(grown)) ground = grown.ground;
  }
  return ground;
}
