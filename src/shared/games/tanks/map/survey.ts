/**
 * Goes through every layer of a map and notes what lies in each cell. Real maps have things in the
 * wrong layer and several things in one cell, so a tile means the same wherever it is, and the
 * order of the layers does not matter.
 */

import { type Placed, placeObject, placeTiles } from "../../../tiled/grid.ts";
import type { Layer, MapObject, ObjectLayer, TiledMap } from "../../../tiled/model.ts";
import type { Tile } from "../../../tiled/tiles.ts";
import { type Cell, EMPTY, ICE, STEEL, TREES, WATER } from "../level.ts";
import { brickSymbol, type MapDraft } from "./draft.ts";
import { isGameLayer, LAYER, normaliseName } from "./layer-names.ts";
import type { PieceProblem, TankMapProblem } from "./problems.ts";
import { LAST_TILE, type Meaning, orientQuarters, TILE_MEANINGS } from "./tile-meanings.ts";

interface Contents {
  readonly kinds: Set<Meaning["kind"]>;
  quarters: number;
}

export type Survey = Omit<MapDraft, "name" | "biome" | "mix">;

/** A tile or an object, in its cell. */
interface Piece extends Placed {
  readonly tile: Tile | undefined;
  readonly object?: MapObject;
  readonly quarterTurns?: number;
}

/** These change nothing in play, so they may hang over the edge. */
const SCENERY: readonly Meaning["kind"][] = ["ground", "crate"];

/** Where things share a cell, steel beats brick and water beats ice. */
export function surveyMap(map: TiledMap, problems: TankMapProblem[]): Survey {
  const cells = Array.from({ length: map.height }, () =>
    Array.from({ length: map.width }, (): Contents => ({ kinds: new Set(), quarters: 0 })),
  );
  for (const layer of map.layers) problems.push(...surveyLayer(map, layer, cells));
  const write = (symbolOf: (contents: Contents) => string) =>
    cells.map((row) => row.map(symbolOf).join(""));
  return {
    width: map.width,
    height: map.height,
    ground: write(({ kinds }) => (kinds.has("water") ? WATER : kinds.has("ice") ? ICE : EMPTY)),
    walls: write(({ kinds, quarters }) => (kinds.has("steel") ? STEEL : brickSymbol(quarters))),
    trees: write(({ kinds }) => (kinds.has("trees") ? TREES : EMPTY)),
    eagles: cellsWith("eagle", cells),
    playerSpawns: cellsWith("player-spawn", cells),
    enemySpawns: cellsWith("enemy-spawn", cells),
  };
}

/** In reading order. */
function cellsWith(kind: Meaning["kind"], cells: Contents[][]): Cell[] {
  return cells.flatMap((line, row) =>
    line.flatMap(({ kinds }, column): Cell[] => (kinds.has(kind) ? [[column, row]] : [])),
  );
}

/** Gives one problem for each kind of fault, however many pieces have it. */
function surveyLayer(map: TiledMap, layer: Layer, cells: Contents[][]): PieceProblem[] {
  const problems = new Map<string, PieceProblem>();
  for (const piece of piecesOf(map, layer)) {
    const problem = notePiece(piece, layer, cells);
    if (!problem) continue;
    const earlier = problems.get(problem.code);
    if (earlier) earlier.count++;
    else problems.set(problem.code, problem);
  }
  return [...problems.values()];
}

function piecesOf(map: TiledMap, layer: Layer): Iterable<Piece> {
  if (layer.kind === "tiles") return placeTiles(map, layer);
  const things = layer.objects.filter((object) => object.shape.kind !== "text");
  return things.map((object) => placeObject(map, layer, object));
}

function notePiece(piece: Piece, layer: Layer, cells: Contents[][]): PieceProblem | undefined {
  const { column, row, tile, quarterTurns = 0 } = piece;
  const where = { layer: layer.name, count: 1, column, row };
  const meaning = meaningOf(piece, layer);
  if (!meaning) {
    // A map maker's own layers may hold sketches and decoration.
    if (!isGameLayer(layer.name)) return undefined;
    if (tile) return { code: "tile-unknown", tile: tile.id + 1, last: LAST_TILE, ...where };
    const isWall = normaliseName(layer.name) === LAYER.walls;
    return isWall ? { code: "wall-without-tile", ...where } : undefined;
  }
  if (SCENERY.includes(meaning.kind)) return undefined;
  const contents = cells[row]?.[column];
  if (!contents) return { code: "outside-map", ...where };
  contents.kinds.add(meaning.kind);
  if (meaning.kind === "brick" && tile) {
    contents.quarters |= orientQuarters(meaning.quarters, tile.flips, quarterTurns);
  }
  return undefined;
}

function meaningOf({ tile, object }: Piece, layer: Layer): Meaning | undefined {
  if (object && layer.kind === "objects" && isEagle(object, layer)) return { kind: "eagle" };
  return tile && TILE_MEANINGS[tile.id + 1];
}

/** A tile that shares the eagle's layer with other objects keeps its own meaning. */
function isEagle(object: MapObject, layer: ObjectLayer): boolean {
  if ([object.name, object.className].map(normaliseName).includes(LAYER.eagle)) return true;
  if (normaliseName(layer.name) !== LAYER.eagle) return false;
  return object.shape.kind !== "tile" || layer.objects.length === 1;
}
