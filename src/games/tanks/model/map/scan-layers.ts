/**
 * Goes through every layer of a map and notes what lies in each cell. Real maps have things in the
 * wrong layer and several things in one cell, so a tile means the same wherever it is, and the
 * order of the layers does not matter.
 */

import {
  type Placed,
  type PlacedObject,
  placeObject,
  placeTiles,
} from "../../../../shared/tiled/grid.ts";
import { MAX_CELLS } from "../../../../shared/tiled/limits.ts";
import type { Layer, ObjectLayer, TiledMap, TileLayer } from "../../../../shared/tiled/model.ts";
import { type IsOwnTile, tilesetName } from "../../../../shared/tiled/own-tilesets.ts";
import type { Tile } from "../../../../shared/tiled/tiles.ts";
import { CellGrid, type MapLayout } from "./cell-grid.ts";
import { isGameLayer, LAYER } from "./layer-names.ts";
import { isEagle, isMarker, meaningOfObject } from "./object-meanings.ts";
import type { Occurrences, PieceProblem, PieceWarning, ReadReport } from "./problems.ts";
import { brickAreaOf, stretchBrick } from "./stretched-brick.ts";
import { LAST_TILE, type Meaning, orientQuarters, TILE_MEANINGS } from "./tile-meanings.ts";
import { findTankTiles, missedTileset } from "./tileset.ts";

/** These change nothing in play, so they may hang over the edge. */
const SCENERY: readonly Meaning["kind"][] = ["ground", "crate"];
/** The part of a cell by which a size may be off before the maker is told. */
const SIZE_TOLERANCE = 0.25;

export function scanLayers(map: TiledMap, readReport: ReadReport): MapLayout {
  const scanner = new LayerScanner(map, readReport);
  for (const layer of map.layers) scanner.scan(layer);
  return scanner.grid.toLayout();
}

class LayerScanner {
  readonly grid: CellGrid;
  private readonly isOwn: IsOwnTile;
  /** The current layer's first report of each code. Later ones only raise its count. */
  private readonly firsts = new Map<string, Occurrences>();
  private hasTileObjects = false;
  /** A small file can hold thousands of objects that each cover the whole map. */
  private cellsLeft = MAX_CELLS;

  constructor(
    private readonly map: TiledMap,
    private readonly readReport: ReadReport,
  ) {
    this.grid = new CellGrid(map.width, map.height);
    this.isOwn = findTankTiles(map, readReport);
  }

  scan(layer: Layer): void {
    this.firsts.clear();
    if (layer.kind === "tiles") this.scanTiles(layer);
    else this.scanObjects(layer);
  }

  private scanTiles(layer: TileLayer): void {
    for (const placed of placeTiles(this.map, layer)) {
      const { column, row, tile } = placed;
      const meaning = this.meaningOfTile(tile, placed, layer);
      if (!meaning || SCENERY.includes(meaning.kind)) continue;
      if (!this.grid.holds(column, row)) this.refuse({ code: "outside-map", ...at(placed, layer) });
      const quarters = "quarters" in meaning ? orientQuarters(meaning.quarters, tile.flips, 0) : 0;
      this.grid.add(column, row, meaning.kind, quarters);
    }
  }

  private scanObjects(layer: ObjectLayer): void {
    this.hasTileObjects = layer.objects.some(({ shape }) => shape.kind === "tile");
    for (const object of layer.objects) {
      if (object.shape.kind === "text" || this.cellsLeft < 0) continue;
      const placed = placeObject(this.map, layer, object);
      const meaning = this.meaningOfPlaced(placed, layer);
      if (!meaning || SCENERY.includes(meaning.kind)) continue;
      if (this.checkPlace(placed, meaning, layer)) this.cover(placed, meaning);
    }
  }

  private meaningOfTile(tile: Tile, placed: Placed, layer: Layer): Meaning | undefined {
    const isOwn = this.isOwn(tile);
    const meaning = isOwn ? TILE_MEANINGS[tile.id + 1] : undefined;
    // A map maker's own layers may hold sketches and decoration.
    if (meaning || !isGameLayer(layer.name)) return meaning;
    const where = at(placed, layer);
    if (isOwn) this.refuse({ code: "tile-unknown", tile: tile.id + 1, last: LAST_TILE, ...where });
    else this.warn({ code: "tile-decoration", tileset: tilesetName(tile.tileset), ...where });
    return undefined;
  }

  private meaningOfPlaced(placed: PlacedObject, layer: ObjectLayer): Meaning | undefined {
    const { object, tile } = placed;
    if (isEagle(object, layer)) return { kind: "eagle" };
    if (tile && this.isOwn(tile)) return this.meaningOfTile(tile, placed, layer);
    const meaning = meaningOfObject(object, layer, this.readReport);
    if (tile) return meaning ?? this.meaningOfTile(tile, placed, layer);
    // Only rectangles may span several cells. A large shape among spawn tiles is an annotation.
    const mayBeLarge =
      meaning && isMarker(meaning.kind) ? !this.hasTileObjects : object.shape.kind === "rectangle";
    if (meaning && (mayBeLarge || placed.columns * placed.rows === 1)) return meaning;
    const where = at(placed, layer);
    if (layer.name === LAYER.walls) this.refuse({ code: "wall-without-tile", ...where });
    else if (meaning || isGameLayer(layer.name)) this.warn({ code: "shape-ignored", ...where });
    return undefined;
  }

  /** Says whether the object can go into its cells. */
  private checkPlace(placed: PlacedObject, { kind }: Meaning, layer: Layer): boolean {
    const { column, row, columns, rows, bounds, object } = placed;
    const { tileWidth, tileHeight } = this.map;
    const where = at(placed, layer);
    const { across, down } = brickAreaOf(this.map, placed);
    const isOutside =
      kind === "brick"
        ? !this.grid.holds(across[0] / 2, down[0] / 2, across[1] / 2, down[1] / 2)
        : !this.grid.holds(column, row, columns, rows);
    const file = missedTileset(placed, isOutside);
    if (file) this.readReport.warnings.push({ code: "tileset-missing", file });

    if (placed.isSlanted) {
      this.refuse({ code: "object-slanted", degrees: object.rotation, ...where });
    } else if (isMarker(kind) && columns * rows > 1) {
      this.refuse({ code: "marker-stretched", marker: kind, columns, rows, ...where });
    } else if (isOutside) {
      this.refuse({ code: "outside-map", ...where });
    } else if (kind !== "brick" && !isMarker(kind)) {
      const isRounded = (cells: number, count: number) =>
        cells > 1 && Math.abs(cells - count) > SIZE_TOLERANCE;
      if (
        isRounded(bounds.width / tileWidth, columns) ||
        isRounded(bounds.height / tileHeight, rows)
      ) {
        this.warn({ code: "size-rounded", columns, rows, ...where });
      }
    }
    return !isOutside || isMarker(kind);
  }

  /** A stretched marker is refused, but takes one cell, so that the editor has it to move. */
  private cover(placed: PlacedObject, meaning: Meaning): void {
    const { column, row, tile, quarterTurns } = placed;
    const { columns, rows } = isMarker(meaning.kind) ? { columns: 1, rows: 1 } : placed;
    this.cellsLeft -= columns * rows;
    if (this.cellsLeft < 0) {
      this.readReport.problems.push({ code: "objects-too-large", limit: MAX_CELLS });
    } else if (meaning.kind === "brick") {
      const { quarters } = meaning;
      const shape = tile ? orientQuarters(quarters, tile.flips, quarterTurns) : quarters;
      stretchBrick(brickAreaOf(this.map, placed), shape, (x, y, quarter) =>
        this.grid.add(x, y, "brick", quarter),
      );
    } else {
      for (let y = row; y < row + rows; y++) {
        for (let x = column; x < column + columns; x++) this.grid.add(x, y, meaning.kind);
      }
    }
  }

  private refuse(problem: PieceProblem): void {
    if (this.isFirst(problem)) this.readReport.problems.push(problem);
  }

  private warn(warning: PieceWarning): void {
    if (this.isFirst(warning)) this.readReport.warnings.push(warning);
  }

  private isFirst(finding: PieceProblem | PieceWarning): boolean {
    const first = this.firsts.get(finding.code);
    if (first) first.count++;
    else this.firsts.set(finding.code, finding);
    return !first;
  }
}

function at({ column, row }: Placed, layer: Layer): Occurrences {
  return { layer: layer.name, count: 1, column, row };
}
