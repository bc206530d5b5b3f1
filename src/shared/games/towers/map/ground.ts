/** Reads the layer of tiles as rows of ground, and checks that its road leads to the end. */

import { placeTiles } from "../../../tiled/grid.ts";
import type { TiledMap } from "../../../tiled/model.ts";
import { type Field, Ground, surveyRoad } from "../road.ts";
import type { LevelProblem } from "./problems.ts";

const LAYER = "ground";
/** In the order of the tileset. An empty cell is free ground too. */
const TILES = [Ground.free, Ground.road, Ground.entrance, Ground.end, Ground.water];

/** Only the first faulty tile is reported, and the road is checked only if there is none. */
export function readGround(map: TiledMap, problems: LevelProblem[]): string[] {
  const { width, height, layers } = map;
  const refused = (problem: LevelProblem) => {
    problems.push(problem);
    return [];
  };
  const layer = layers.find(({ kind, name }) => kind === "tiles" && name === LAYER);
  if (layer?.kind !== "tiles") return refused({ code: "ground-missing", layer: LAYER });

  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(Ground.free));
  for (const { column, row, tile } of placeTiles(map, layer)) {
    const [line, symbol] = [rows[row], TILES[tile.id]];
    if (!line?.[column]) return refused({ code: "tile-outside", column, row });
    if (!symbol) {
      return refused({ code: "tile-unknown", tile: tile.id + 1, last: TILES.length, column, row });
    }
    line[column] = symbol;
  }
  const ground = rows.map((line) => line.join(""));
  problems.push(...checkRoad({ width, height, ground }));
  return ground;
}

function checkRoad(field: Field): LevelProblem[] {
  const cells = [...field.ground.join("")];
  const ends = cells.filter((cell) => cell === Ground.end).length;
  const problems: LevelProblem[] = [];
  if (!cells.includes(Ground.entrance)) problems.push({ code: "entrance-missing" });
  if (ends !== 1) problems.push({ code: "end-count", found: ends });
  if (problems.length === 0 && !surveyRoad(field)) problems.push({ code: "road-broken" });
  return problems;
}
