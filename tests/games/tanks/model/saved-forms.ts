/** One draft saved in the many ways that Tiled can, written without the game's own writer. */

import { deflateSync, gzipSync } from "node:zlib";
import { brickQuarters } from "../../../../src/games/tanks/model/level.ts";
import type { MapDraft } from "../../../../src/games/tanks/model/map/draft.ts";
import { brickTile } from "../../../../src/games/tanks/model/map/tile-meanings.ts";
import { element, zstdBlock, zstdFrame } from "../../../shared/tiled/build-tmx.ts";

export const PACKERS = {
  "": (bytes: Buffer) => bytes,
  zlib: deflateSync,
  gzip: gzipSync,
  zstd: (bytes: Buffer) => zstdFrame(zstdBlock("raw", bytes.length, bytes, true)),
};

export interface Form {
  json?: boolean;
  /** Base64 with this compression; otherwise a list of numbers. */
  compression?: keyof typeof PACKERS;
  tile?: [width: number, height: number];
  firstId?: number;
  /** Makes it infinite, with its top left cell here. */
  corner?: [column: number, row: number];
  /** Puts the objects in a group with this offset. */
  offset?: number;
  /** Pixels by which every object is off the grid. */
  slip?: number;
  /** Whole bricks are instances of this template. */
  template?: string;
}

const CHUNK = 16;
const TILES = { ".": 0, "~": 2, "=": 24, "@": 13, "%": 12 };

export function save(draft: MapDraft, form: Form = {}): string {
  const { tile: [tilewidth, tileheight] = [80, 80], firstId = 1, corner, offset = 0 } = form;
  const { width, height, name, biome, mix } = draft;
  const [left, top] = corner ?? [0, 0];
  const idOf = (tile: number) => tile && tile + firstId - 1;
  const tileOf = (symbol: string) => TILES[symbol] ?? brickTile(brickQuarters(symbol));
  const marks = (cells, tile) => (x, y) => (cells.some(([a, b]) => a === x && b === y) ? tile : 0);

  const tileLayer = (name: string, tileAt: (column: number, row: number) => number) => {
    const cells = (x: number, y: number, across: number, down: number) => {
      const ids = Array.from({ length: across * down }, (_, index) => {
        const [column, row] = [x - left + (index % across), y - top + Math.floor(index / across)];
        const isInside = column >= 0 && row >= 0 && column < width && row < height;
        return isInside ? idOf(tileAt(column, row)) : 0;
      });
      return { x, y, width: across, height: down, data: encode(ids, form) };
    };
    const chunks = starts(top, height).flatMap((y) =>
      starts(left, width).map((x) => cells(x, y, CHUNK, CHUNK)),
    );
    const { compression } = form;
    const encoding = compression === undefined ? "csv" : "base64";
    const content = corner ? { chunks } : cells(0, 0, width, height);
    return { type: "tilelayer", name, encoding, compression, ...content };
  };
  const object = (column: number, row: number, tile: number) => ({
    x: (left + column) * tilewidth - offset + (form.slip ?? 0),
    y: (top + row + 1) * tileheight - offset - (form.slip ?? 0),
    ...(form.template && tile === 11
      ? { template: form.template }
      : { gid: idOf(tile), width: tilewidth, height: tileheight }),
  });
  const walls = draft.walls.flatMap((line, row) =>
    [...line].flatMap((symbol, column) =>
      symbol === "." ? [] : object(column, row, tileOf(symbol)),
    ),
  );
  const objectLayers = [
    { type: "objectgroup", name: "walls", objects: walls },
    { type: "objectgroup", name: "eagle", objects: draft.eagles.map((at) => object(...at, 14)) },
  ];
  const map = {
    type: "map",
    orientation: "orthogonal",
    ...(corner ? { infinite: true, width: 2, height: 300 } : { width, height }),
    tilewidth,
    tileheight,
    properties: Object.entries({ name, biome, ...mix }).map(([name, value]) => ({ name, value })),
    tilesets: [{ firstgid: firstId, source: "tileds.tsx" }],
    layers: [
      tileLayer("ground", (column, row) => tileOf(draft.ground[row][column]) || 1),
      tileLayer("trees", (column, row) => tileOf(draft.trees[row][column])),
      tileLayer("spawn_players", marks(draft.playerSpawns, 16)),
      tileLayer("spawn_bots", marks(draft.enemySpawns, 17)),
      ...(offset
        ? [{ type: "group", offsetx: offset, offsety: offset, layers: objectLayers }]
        : objectLayers),
    ],
  };
  return form.json ? JSON.stringify(map) : mapAsXml(map);
}

function starts(from: number, length: number): number[] {
  const first = Math.floor(from / CHUNK);
  const count = Math.ceil((from + length) / CHUNK) - first;
  return Array.from({ length: count }, (_, index) => (first + index) * CHUNK);
}

function encode(ids: number[], { compression }: Form) {
  if (compression === undefined) return ids;
  return PACKERS[compression](Buffer.from(Uint32Array.from(ids).buffer)).toString("base64");
}

function mapAsXml({ type, properties, tilesets, layers, infinite, ...attributes }) {
  return element(
    type,
    { ...attributes, infinite: infinite && 1 },
    element("properties", {}, ...properties.map((each) => element("property", each))),
    ...tilesets.map((each) => element("tileset", each)),
    ...layers.map(layerAsXml),
  );
}

function layerAsXml({ type, layers, objects, chunks, data, encoding, compression, ...attributes }) {
  if (layers) return element(type, attributes, ...layers.map(layerAsXml));
  if (objects) return element(type, attributes, ...objects.map((each) => element("object", each)));
  const cells = chunks?.map(({ data, ...area }) => element("chunk", area, String(data)));
  return element(
    "layer",
    attributes,
    element("data", { encoding, compression }, ...(cells ?? [data])),
  );
}
