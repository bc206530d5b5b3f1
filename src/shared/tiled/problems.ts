/** Every reason for which the Tiled reader refuses a file. */

/** The file cannot be read at all. */
export type FileProblem =
  | { code: "file-empty" }
  | { code: "file-too-large"; megabytes: number }
  | { code: "entity-definitions" }
  | { code: "not-utf-8"; encoding: string }
  | { code: "nested-too-deep"; limit: number }
  | { code: "malformed-xml"; line: number; column: number }
  | { code: "too-many-elements"; limit: number }
  | { code: "malformed-json" }
  | { code: "json-unsupported" }
  | { code: "not-tiled" }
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
  | { code: "property-unknown"; property: string; known: readonly string[] }
  | { code: "not-orthogonal"; orientation: string }
  | { code: "template-missing"; file: string }
  | { code: "template-unreadable"; file: string }
  | { code: "companions-too-large"; file: string; megabytes: number }
  | { code: "tileset-unreadable"; file: string }
  | { code: "tileset-unclear"; name: string }
  | { code: "tile-foreign"; tileset: string; column: number; row: number }
  | { code: "tile-misplaced"; layer: string; wanted: string }
  | { code: "map-size"; width: number; height: number; min: number; max: number }
  | { code: "too-many-cells"; limit: number }
  | MoreProblems;

export type MoreProblems = { code: "more-problems"; count: number };

export const MAX_LISTED = 50;
/** Messages quote less than this of any word from the file. */
const COMPARED_LENGTH = 100;

/** Drops repeats, such as one missing template that a hundred objects use, and ends a long list. */
export function summarise<Kind>(problems: readonly Kind[]): (Kind | MoreProblems)[] {
  const clip = (_: string, value: unknown) =>
    typeof value === "string" ? value.slice(0, COMPARED_LENGTH) : value;
  const byKey = new Map(problems.map((problem) => [JSON.stringify(problem, clip), problem]));
  const distinct = [...byKey.values()];
  const count = distinct.length - MAX_LISTED;
  return count > 0
    ? [...distinct.slice(0, MAX_LISTED), { code: "more-problems", count }]
    : distinct;
}
