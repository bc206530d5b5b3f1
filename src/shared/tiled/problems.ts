/** Every reason for which the Tiled reader refuses a file. */

/** The file cannot be read at all. */
export type FileProblem =
  | { code: "file-empty" }
  | { code: "file-too-large"; megabytes: number }
  | { code: "entity-definitions" }
  | { code: "nested-too-deep"; limit: number }
  | { code: "malformed-xml"; line: number; column: number }
  | { code: "json-unsupported" }
  | { code: "not-a-map"; root: string };

export type TileDataProblem =
  | { code: "encoding-unsupported"; layer: string; encoding: string }
  | { code: "compression-unsupported"; layer: string; compression: string }
  | { code: "tile-data-damaged"; layer: string }
  | { code: "tile-data-overflows"; layer: string; expected: number }
  | { code: "tile-count"; layer: string; found: number; expected: number };

export type TiledProblem =
  | FileProblem
  | TileDataProblem
  | { code: "attribute-missing"; element: string; attribute: string }
  | { code: "attribute-invalid"; element: string; attribute: string; value: string }
  | { code: "property-invalid"; property: string; type: string; value: string }
  | { code: "not-orthogonal"; orientation: string }
  | { code: "infinite-unsupported" }
  | { code: "template-unsupported"; file: string }
  | { code: "tileset-unreadable"; file: string }
  | { code: "map-size"; width: number; height: number; min: number; max: number }
  | { code: "too-many-cells"; limit: number };

/** Drops repeats, such as one missing template that a hundred objects use. */
export function distinct<Kind>(problems: readonly Kind[]): Kind[] {
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}
