/**
 * Reads a TMX map's tile and object layers, and dissolves its groups. Image layers and elements
 * that Tiled may add one day are skipped.
 */

import type { XmlElement } from "@rgrove/parse-xml";
import { refuse } from "../../checked.ts";
import { MAX_CELLS } from "../limits.ts";
import type { Chunk, Layer, LayerBase } from "../model.ts";
import type { TiledProblem } from "../problems.ts";
import {
  type Declared,
  type Decoded,
  decodeBinary,
  decodeCsv,
  decodeNumerals,
} from "../tile-data.ts";
import { attributesOf } from "./attributes.ts";
import { readObject } from "./objects.ts";
import { readDescription } from "./properties.ts";
import { childNamed, children, childrenNamed } from "./xml.ts";

/** What a layer takes from the groups that hold it. */
type Inherited = Pick<LayerBase, "groups" | "visible" | "offset">;

interface Reading {
  /** The map's size in cells, which a layer has unless it gives its own. */
  readonly width: number;
  readonly height: number;
  readonly problems: TiledProblem[];
  cellsLeft: number;
}

export function readLayers(
  map: XmlElement,
  size: { width: number; height: number },
  problems: TiledProblem[],
): Layer[] {
  const outermost = { groups: [], visible: true, offset: { x: 0, y: 0 } };
  return readGroup(map, outermost, { ...size, problems, cellsLeft: MAX_CELLS });
}

function readGroup(group: XmlElement, inherited: Inherited, reading: Reading): Layer[] {
  const { problems } = reading;
  return children(group).flatMap((element): Layer[] => {
    if (!["layer", "objectgroup", "group"].includes(element.name)) return [];
    const base = readBase(element, inherited, problems);
    if (element.name === "group") {
      return readGroup(element, { ...base, groups: [...base.groups, base.name] }, reading);
    }
    if (element.name === "layer") {
      return [{ ...base, kind: "tiles", chunks: readChunks(element, base.name, reading) }];
    }
    const objects = childrenNamed(element, "object").map((object) => readObject(object, problems));
    return [{ ...base, kind: "objects", objects }];
  });
}

function readBase(element: XmlElement, inherited: Inherited, problems: TiledProblem[]): LayerBase {
  const attributes = attributesOf(element, problems);
  return {
    ...readDescription(element, problems),
    name: attributes.text("name"),
    groups: inherited.groups,
    visible: inherited.visible && attributes.flag("visible", true),
    offset: {
      x: inherited.offset.x + attributes.number("offsetx"),
      y: inherited.offset.y + attributes.number("offsety"),
    },
  };
}

function readChunks(element: XmlElement, layer: string, reading: Reading): Chunk[] {
  const attributes = attributesOf(element, reading.problems);
  const width = attributes.count("width", reading.width);
  const height = attributes.count("height", reading.height);
  const expected = width * height;
  reading.cellsLeft -= expected;
  if (reading.cellsLeft < 0) {
    reading.problems.push({ code: "too-many-cells", limit: MAX_CELLS });
    return [];
  }
  const decoded = decodeData(childNamed(element, "data"), { layer, expected });
  if (decoded.ok) return [{ column: 0, row: 0, width, height, globalIds: decoded.value }];
  reading.problems.push(...decoded.problems);
  return [];
}

function decodeData(data: XmlElement | undefined, declared: Declared): Decoded {
  if (!data) return decodeNumerals([], declared);
  const { encoding = "", compression = "" } = data.attributes;
  if (encoding === "csv") return decodeCsv(data.text, declared);
  if (encoding === "base64") return decodeBinary(data.text, compression, declared);
  if (encoding) return refuse({ code: "encoding-unsupported", layer: declared.layer, encoding });
  const numerals = childrenNamed(data, "tile").map((tile) => tile.attributes.gid ?? "0");
  return decodeNumerals(numerals, declared);
}
