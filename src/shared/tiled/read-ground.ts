/** Reads a map whose whole ground is one layer of tiles, as a string per row. */

import { accept, type Checked, refuse } from "../checked.ts";
import { placeTiles } from "./grid.ts";
import type { TiledMap } from "./model.ts";

export type GroundProblem =
  | { code: "ground-missing"; layer: string }
  | { code: "tile-unknown"; tile: number; last: number; column: number; row: number }
  | { code: "tile-outside"; column: number; row: number };

const LAYER = "ground";

/**
 * `symbols` are in the order of the tileset, and `blank` stands for an empty cell. Only the first
 * faulty tile is reported.
 */
export function readGround(
  map: TiledMap,
  symbols: readonly string[],
  blank: string,
): Checked<string[], GroundProblem> {
  const layer = map.layers.find(({ kind, name }) => kind === "tiles" && name === LAYER);
  if (layer?.kind !== "tiles") return refuse({ code: "ground-missing", layer: LAYER });

  const rows = Array.from({ length: map.height }, () => Array<string>(map.width).fill(blank));
  for (const { column, row, tile } of placeTiles(map, layer)) {
    const [line, symbol] = [rows[row], symbols[tile.id]];
    if (!line?.[column]) return refuse({ code: "tile-outside", column, row });
    if (!symbol) {
      return refuse({ code: "tile-unknown", tile: tile.id + 1, last: symbols.length, column, row });
    }
    line[column] = symbol;
  }
  return accept(rows.map((line) => line.join("")));
}
