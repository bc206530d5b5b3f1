/** Writes a map of square tiles from one tileset as TMX, with CSV layers that diff well. */

import type { Placed } from "./grid.ts";

/** Tiles count from 1, and 0 is an empty cell. */
export type WrittenLayer =
  | { readonly name: string; readonly tiles: readonly number[] }
  | { readonly name: string; readonly objects: readonly (Placed & { readonly tile: number })[] };

export interface WrittenMap {
  readonly width: number;
  readonly height: number;
  readonly tileSize: number;
  /** The path of the tileset's file. */
  readonly tileset: string;
  /** Numbers are whole. */
  readonly properties: Readonly<Record<string, string | number>>;
  readonly layers: readonly WrittenLayer[];
}

type Attributes = Readonly<Record<string, string | number>>;

export function writeTmxMap(map: WrittenMap): string {
  const { width, height, tileSize: size } = map;
  let objectCount = 0;
  const layers = map.layers.flatMap((layer, index) => {
    const attributes = { id: index + 1, name: layer.name };
    if ("tiles" in layer) {
      const data = element("data", { encoding: "csv" }, csvRows(layer.tiles, width));
      return element("layer", { ...attributes, width, height }, data);
    }
    const objects = layer.objects.flatMap(({ column, row, tile }) => {
      const place = { x: column * size, y: (row + 1) * size, width: size, height: size };
      return element("object", { id: ++objectCount, gid: tile, ...place });
    });
    return element("objectgroup", attributes, objects);
  });
  const properties = Object.entries(map.properties).flatMap(([name, value]) =>
    element("property", typeof value === "number" ? { name, type: "int", value } : { name, value }),
  );
  const attributes = {
    version: "1.10",
    orientation: "orthogonal",
    renderorder: "right-down",
    width,
    height,
    tilewidth: size,
    tileheight: size,
    infinite: 0,
    nextlayerid: map.layers.length + 1,
    nextobjectid: objectCount + 1,
  };
  return xmlDocument(
    element("map", attributes, [
      ...element("properties", {}, properties),
      ...element("tileset", { firstgid: 1, source: map.tileset }),
      ...layers,
    ]),
  );
}

function xmlDocument(root: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.join("\n")}\n`;
}

/** The lines of an element, round the lines of its content. */
export function element(name: string, attributes: Attributes, content: string[] = []): string[] {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(value)}"`);
  const opening = `<${name}${pairs.join("")}`;
  if (content.length === 0) return [`${opening}/>`];
  return [`${opening}>`, ...content.map((line) => ` ${line}`), `</${name}>`];
}

function escapeXml(value: string | number): string {
  return String(value).replace(/[<>&"\n\r\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function csvRows(tiles: readonly number[], width: number): string[] {
  const rows: string[] = [];
  for (let start = 0; start < tiles.length; start += width) {
    const end = start + width;
    rows.push(tiles.slice(start, end).join(",") + (end < tiles.length ? "," : ""));
  }
  return rows;
}
