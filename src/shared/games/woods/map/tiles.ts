/** Reads the layer of tiles as rows of symbols, and checks that it has what its chapter needs. */

import { placeTiles } from "../../../tiled/grid.ts";
import type { TiledMap } from "../../../tiled/model.ts";
import { Chapter, STARS_PER_LEVEL, SYMBOL_OF_TILE } from "../level.ts";
import { SOLID, Tile } from "../terrain.ts";
import type { LevelProblem } from "./problems.ts";

const LAYER = "tiles";
/** By tile number. Number 0 is an empty cell. */
const SYMBOLS: string[] = Object.values(SYMBOL_OF_TILE);

/** Of the tiles that share a fault, only the first is reported. */
export function readTiles(map: TiledMap, chapter: unknown, problems: LevelProblem[]): string[] {
  const layer = map.layers.find(({ kind, name }) => kind === "tiles" && name === LAYER);
  const rows = Array.from({ length: map.height }, () =>
    new Array<string>(map.width).fill(SYMBOL_OF_TILE.air),
  );
  const report = (problem: LevelProblem) => {
    if (!problems.some(({ code }) => code === problem.code)) problems.push(problem);
  };
  if (layer?.kind === "tiles") {
    for (const { column, row, tile } of placeTiles(map, layer)) {
      const [line, number] = [rows[row], tile.id + 1];
      const symbol = SYMBOLS[number];
      if (!line?.[column]) report({ code: "tile-outside", column, row });
      else if (symbol) line[column] = symbol;
      else report({ code: "tile-unknown", tile: number, last: SYMBOLS.length - 1, column, row });
    }
    problems.push(...checkMarkers(rows.flat(), chapter), ...checkHeadroom(rows).slice(0, 1));
  } else {
    problems.push({ code: "tiles-missing", layer: LAYER });
  }
  return rows.map((line) => line.join(""));
}

function checkMarkers(cells: string[], chapter: unknown): LevelProblem[] {
  const count = (symbol: string) => cells.filter((cell) => cell === symbol).length;
  const [starts, stars] = [count(SYMBOL_OF_TILE.start), count(SYMBOL_OF_TILE.star)];
  const problems: LevelProblem[] = [];
  if (starts !== 1) problems.push({ code: "start-count", found: starts });
  if (chapter !== Chapter.boss && count(SYMBOL_OF_TILE.door) === 0) {
    problems.push({ code: "door-missing" });
  }
  if (chapter === Chapter.stars && stars !== STARS_PER_LEVEL) {
    problems.push({ code: "star-count", found: stars, wanted: STARS_PER_LEVEL });
  }
  return problems;
}

/** A hero is more than a tile high, and is set down at the start and at each checkpoint. */
function checkHeadroom(rows: string[][]): LevelProblem[] {
  const tiles = Object.values(Tile);
  return rows.flatMap((line, row) =>
    line.flatMap((symbol, column): LevelProblem[] => {
      if (symbol !== SYMBOL_OF_TILE.start && symbol !== SYMBOL_OF_TILE.checkpoint) return [];
      const above = tiles[SYMBOLS.indexOf(rows[row - 1]?.[column] ?? "")] ?? Tile.air;
      return above & SOLID ? [{ code: "headroom-missing", column, row }] : [];
    }),
  );
}
