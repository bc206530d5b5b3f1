/** A playable map of any size: seeded clumps of every terrain, with open lanes between them. */

import { type Cell, EMPTY } from "../../../../src/games/tanks/model/level.ts";
import { blankDraft, type MapDraft } from "../../../../src/games/tanks/model/map/draft.ts";
import { createRandom, pick } from "../../../../src/worker/core/random.ts";

const BLOCK = 4;
const CLUMPS = [..."fffff@~~=%%.."];

/** Steel on both sides of the eagle keeps the bottom lane from being a firing range. */
export function scatteredMap(width: number, height: number, seed = 1): MapDraft {
  const random = createRandom(seed);
  const blocks = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => pick(random, CLUMPS) ?? EMPTY),
  );
  const [middle, bottom] = [width >> 1, height - 1];
  const symbolAt = (column: number, row: number): string => {
    const fromEagle = Math.max(Math.abs(column - middle), bottom - row);
    if (fromEagle <= 2) return fromEagle === 1 ? "f" : EMPTY;
    if (fromEagle === 3 && row === bottom) return "@";
    const isLane = column % BLOCK === 0 || row % BLOCK === 0 || column === width - 1;
    return isLane
      ? EMPTY
      : (blocks[Math.floor(row / BLOCK)]?.[Math.floor(column / BLOCK)] ?? EMPTY);
  };
  const layer = (symbols: string) =>
    blocks.map((line, row) =>
      line
        .map((_, column) =>
          symbols.includes(symbolAt(column, row)) ? symbolAt(column, row) : EMPTY,
        )
        .join(""),
    );
  return {
    ...blankDraft(width, height),
    name: "Scattered",
    ground: layer("~="),
    walls: layer("f@"),
    trees: layer("%"),
    eagles: [[middle, bottom]],
    playerSpawns: [-2, 2].map((aside): Cell => [middle + aside, bottom]),
    enemySpawns: [0, width - 1].map((column): Cell => [column, 0]),
  };
}
