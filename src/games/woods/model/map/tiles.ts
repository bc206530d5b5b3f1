import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { type GroundFormat, surveyGround } from "../../../../shared/tiled/read-ground.ts";
import { Chapter, STARS_PER_LEVEL, SYMBOL_OF_TILE } from "../level.ts";
import { SOLID, Tile } from "../terrain.ts";
import type { LevelProblem, WoodsMapProblem } from "./problems.ts";

/** By tile number. Number 0 is an empty cell. */
const SYMBOLS: string[] = Object.values(SYMBOL_OF_TILE);

const FORMAT: GroundFormat = {
  layer: "tiles",
  tileset: "woods",
  symbols: SYMBOLS.slice(1),
  blank: SYMBOL_OF_TILE.air,
};

/** Reports only the first tile with each kind of problem. */
export function readTiles(map: TiledMap, chapter: unknown, problems: WoodsMapProblem[]): string[] {
  const { rows, problems: faults } = surveyGround(map, FORMAT);
  problems.push(...faults);
  if (!rows) return [];
  const cells = rows.map((line) => [...line]);
  problems.push(...checkMarkers(cells.flat(), chapter), ...checkHeadroom(cells).slice(0, 1));
  return rows;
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

/** Heroes are over a tile high, so the start and each checkpoint need a free tile above. */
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
