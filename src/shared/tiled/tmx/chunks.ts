/** Reads the cells of a tile layer: one rectangle of them, or on an infinite map any number. */

import { refuse } from "../../checked.ts";
import { childNamed, childrenNamed, type Element } from "../element.ts";
import { LEAST_CHUNK_CELLS, MAX_CELLS } from "../limits.ts";
import type { Chunk } from "../model.ts";
import { MAX_LISTED } from "../problems.ts";
import type { ReadContext } from "../reading.ts";
import {
  type Declared,
  type Decoded,
  decodeBinary,
  decodeCsv,
  decodeNumerals,
} from "../tile-data.ts";
import { attributesOf } from "./attributes.ts";

export interface MapExtent {
  /** In cells. A layer has this size unless it gives its own. */
  readonly width: number;
  readonly height: number;
  readonly isInfinite: boolean;
}

type Area = Omit<Chunk, "globalIds">;

const NO_DATA: Element = { name: "data", attributes: {}, children: [], text: "" };

export function readChunks(layer: Element, map: MapExtent, context: ReadContext): Chunk[] {
  const { problems } = context;
  const data = childNamed(layer, "data") ?? NO_DATA;
  const read = (cells: Element, area: Area): Chunk[] => {
    const expected = area.width * area.height;
    if (!spendCells(expected, context)) return [];
    const declared = { layer: layer.attributes.name ?? "", expected };
    const decoded = decode(cells, data, declared, context);
    if (decoded.ok) return [{ ...area, globalIds: decoded.value }];
    problems.push(...decoded.problems);
    // Bad data can be slow to decode, so stop once the list of problems is full.
    if (problems.length > MAX_LISTED) context.cellsLeft = -1;
    return [];
  };

  const chunks = childrenNamed(data, "chunk");
  const isBlank = data.children.length === 0 && data.text.trim() === "";
  if (chunks.length > 0 || (map.isInfinite && isBlank)) {
    return chunks.flatMap((chunk) => {
      if (context.cellsLeft < 0) return [];
      const { integer, count } = attributesOf(chunk, problems);
      const size = { width: count("width"), height: count("height") };
      return read(chunk, { column: integer("x"), row: integer("y"), ...size });
    });
  }
  const { count } = attributesOf(layer, problems);
  const size = { width: count("width", map.width), height: count("height", map.height) };
  return read(data, { column: 0, row: 0, ...size });
}

function spendCells(cells: number, context: ReadContext): boolean {
  context.cellsLeft -= Math.max(cells, LEAST_CHUNK_CELLS);
  if (context.cellsLeft < 0) context.problems.push({ code: "too-many-cells", limit: MAX_CELLS });
  return context.cellsLeft >= 0;
}

function decode(
  cells: Element,
  data: Element,
  declared: Declared,
  { formats }: ReadContext,
): Decoded {
  const { encoding = "", compression = "" } = data.attributes;
  if (encoding === "csv") return decodeCsv(cells.text, declared);
  if (encoding === "base64")
    return decodeBinary(cells.text, compression, declared, formats.unpackers);
  if (encoding) return refuse({ code: "encoding-unsupported", layer: declared.layer, encoding });
  const numerals = childrenNamed(cells, "tile").map((tile) => tile.attributes.gid ?? "0");
  return decodeNumerals(numerals, declared);
}
