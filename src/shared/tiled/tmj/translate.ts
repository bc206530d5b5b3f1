/**
 * Translates a file in Tiled's JSON format into the elements of its XML format. Most fields are
 * attributes of the same name. It judges nothing: what is wrong is found when the tree is read.
 */

import type { Element } from "../element.ts";
import { translateProperties } from "./properties.ts";
import { elementOf, isRecord, type JsonRecord, recordsIn, toText } from "./records.ts";

/** Undefined if it is none of Tiled's. Old versions do not say which kind a file is. */
export function translateFile(file: JsonRecord): Element | undefined {
  if (file.type === "map" || "layers" in file) {
    const tilesets = recordsIn(file.tilesets).map(translateTileset);
    return described("map", file, [...tilesets, ...translateLayers(file.layers)]);
  }
  if (file.type === "template") {
    const tilesets = recordsIn([file.tileset]).map(translateTileset);
    const objects = recordsIn([file.object]).map(translateObject);
    return elementOf("template", {}, [...tilesets, ...objects]);
  }
  return file.type === "tileset" || "tilecount" in file ? translateTileset(file) : undefined;
}

/** For the records whose `type` is their kind, and not a class as it is on objects and tiles. */
function described(name: string, record: JsonRecord, children: Element[]): Element {
  const properties = translateProperties(record.properties);
  return elementOf(name, { ...record, type: undefined }, [properties, ...children]);
}

function translateTileset(tileset: JsonRecord): Element {
  const tiles = recordsIn(tileset.tiles).map((tile) =>
    elementOf("tile", tile, [translateProperties(tile.properties)]),
  );
  return described("tileset", tileset, [elementOf("image", { source: tileset.image }), ...tiles]);
}

function translateLayers(layers: unknown): Element[] {
  return recordsIn(layers).flatMap((layer) => {
    switch (layer.type) {
      case "group":
        return described("group", layer, translateLayers(layer.layers));
      case "objectgroup":
        return described("objectgroup", layer, recordsIn(layer.objects).map(translateObject));
      case "tilelayer":
        return described("layer", layer, [translateData(layer)]);
      default:
        return [];
    }
  });
}

function translateData(layer: JsonRecord): Element {
  const chunks = recordsIn(layer.chunks);
  const isText = typeof (chunks[0] ?? layer).data === "string";
  const encoding = isText ? layer.encoding || "base64" : "csv";
  const children = chunks.map((chunk) => elementOf("chunk", chunk, [], cellsOf(chunk)));
  return elementOf("data", { encoding, compression: layer.compression }, children, cellsOf(layer));
}

function cellsOf({ data }: JsonRecord): string {
  if (Array.isArray(data)) return data.map(toText).join(",");
  return data === undefined ? "" : toText(data);
}

function translateObject(object: JsonRecord): Element {
  return elementOf("object", object, [translateProperties(object.properties), ...shapesOf(object)]);
}

function shapesOf(object: JsonRecord): Element[] {
  if (isRecord(object.text)) return [elementOf("text", {}, [], toText(object.text.text ?? ""))];
  return ["ellipse", "point", "polygon", "polyline"]
    .filter((kind) => object[kind])
    .map((kind) => {
      const points = recordsIn(object[kind]).map(({ x, y }) => `${toText(x)},${toText(y)}`);
      return elementOf(kind, { points: points.join(" ") });
    });
}
