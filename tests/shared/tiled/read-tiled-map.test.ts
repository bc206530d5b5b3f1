/** The structure of a TMX map as the reader gives it, and the files that it refuses. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_CELLS, MAX_FILE_BYTES } from "../../../src/shared/tiled/limits.ts";
import { readTiledMap } from "../../../src/shared/tiled/read-tiled-map.ts";
import { accepted, csvLayer, element, problemsOf, properties, tmx } from "./build-tmx.ts";

const FLOOR = csvLayer("floor", [1, 2, 3, 4]);
const read = (...content: string[]) => accepted(readTiledMap(tmx({}, ...content)));
const codes = (text: string) => problemsOf(readTiledMap(text)).map(({ code }) => code);
const objects = (...list: string[]) => element("objectgroup", { name: "things" }, ...list);
const nested = (groups: number) => tmx({}, "<group>".repeat(groups) + "</group>".repeat(groups));

describe("a map", () => {
  test("reads alike with a byte-order mark, CRLF, a doctype or unknown elements", () => {
    const clean = tmx({}, FLOOR);
    for (const text of [
      `\ufeff${clean.replaceAll("\n", "\r\n")}`,
      clean.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'),
      tmx({ novelty: 1 }, "<editorsettings><layer/></editorsettings><imagelayer/>", FLOOR),
    ]) {
      expect(accepted(readTiledMap(text))).toEqual(read(FLOOR));
    }
  });

  test("has its groups dissolved, with their offsets and visibility passed down", () => {
    const inner = element("group", { name: "inner", offsetx: 4, offsety: -1.5 }, FLOOR);
    const outer = element("group", { name: "outer", offsetx: 16, visible: 0 }, inner);
    expect(read(outer, objects()).layers).toMatchObject([
      { name: "floor", groups: ["outer", "inner"], visible: false, offset: { x: 20, y: -1.5 } },
      { name: "things", groups: [], visible: true, offset: { x: 0, y: 0 } },
    ]);
  });

  test("has properties in their declared types", () => {
    const map = read(
      properties(
        { name: "title", value: "Fish &amp; chips" },
        { name: "lives", type: "int", value: -3 },
        { name: "speed", type: "float", value: 1.5 },
        { name: "dark", type: "bool", value: "true" },
      ),
      `<properties>
        <property name="story">one\ntwo</property>
        <property name="boss" type="class">${properties({ name: "hat", value: "tall" })}</property>
        <property name="waves" type="list"><item type="int" value="4"/></property>
      </properties>`,
    );
    expect(Object.fromEntries(map.properties)).toEqual({
      title: "Fish & chips",
      lives: -3,
      speed: 1.5,
      dark: true,
      story: "one\ntwo",
      boss: new Map([["hat", "tall"]]),
      waves: [4],
    });
  });

  test("has objects of every shape, with a class saved as class or type", () => {
    const layer = objects(
      element("object", { id: 7, name: "door", class: "exit", x: 1.5, y: 2, width: 3, height: 4 }),
      element("object", { type: "coin", gid: 0x8000_0002 }),
      element("object", {}, "<point/>"),
      element("object", {}, "<ellipse/>"),
      element("object", {}, '<polyline points="0,0 8,-4"/>'),
      element("object", {}, "<text>Hello</text>"),
    );
    expect(read(layer).layers[0]).toMatchObject({
      objects: [
        { id: 7, name: "door", className: "exit", x: 1.5, height: 4, shape: { kind: "rectangle" } },
        { className: "coin", shape: { kind: "tile", globalId: 0x8000_0002 } },
        { shape: { kind: "point" } },
        { shape: { kind: "ellipse" } },
        { shape: { kind: "polyline", points: [{ x: 0 }, { x: 8, y: -4 }] } },
        { shape: { kind: "text", text: "Hello" } },
      ],
    });
  });
});

describe("a tileset", () => {
  const embedded = element("tileset", { name: "woods" }, element("tile", { id: 2, type: "spike" }));
  const external = tmx({}, element("tileset", { firstgid: 5, source: "woods.tsx" }));

  test("reads alike embedded or from a file that came along", () => {
    const definition = read(embedded).tilesets[0]?.definition;
    expect(definition?.tiles.get(2)?.className).toBe("spike");
    const companion = (path: string) => (path === "woods.tsx" ? embedded : undefined);
    expect(accepted(readTiledMap(external, { companion })).tilesets).toEqual([
      { firstGlobalId: 5, source: "woods.tsx", definition },
    ]);
  });

  test("may be absent", () => {
    expect(accepted(readTiledMap(external)).tilesets).toEqual([
      { firstGlobalId: 5, source: "woods.tsx", definition: undefined },
    ]);
  });

  test("is named when it is damaged", () => {
    expect(problemsOf(readTiledMap(external, { companion: () => "<tileset" }))).toEqual([
      { code: "tileset-unreadable", file: "woods.tsx" },
    ]);
  });
});

describe("refusals", () => {
  test.each([
    ["file-empty", " \n"],
    ["file-too-large", tmx({}, `<!--${"é".repeat(MAX_FILE_BYTES / 2)}-->`)],
    ["entity-definitions", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>'],
    ["not-utf-8", '<?xml version="1.0" encoding="ISO-8859-1"?><map class="Caf\ufffd"/>'],
    ["malformed-xml", tmx({}, FLOOR).slice(0, -20)],
    ["json-unsupported", '{ "type": "map" }'],
    ["not-a-map", "<tileset/>"],
    ["attribute-missing", tmx({ tilewidth: undefined })],
    ["attribute-invalid", tmx({ width: "wide" })],
    ["property-invalid", tmx({}, properties({ name: "lives", type: "int", value: "" }))],
    ["not-orthogonal", tmx({ orientation: "isometric" })],
    ["template-missing", tmx({}, objects('<object template="a.tx"/>'.repeat(2)))],
    ["map-size", tmx({ width: 100_000 }, FLOOR)],
    ["too-many-cells", tmx({}, csvLayer("vast", [1], { width: MAX_CELLS }))],
  ])("%s", (code, text) => {
    expect(codes(text)).toEqual([code]);
  });

  test("no layer or chunk is looked at once the cells have run out", () => {
    const vast = `<chunk x="0" y="0" width="${MAX_CELLS}" height="2"/>`;
    const layer = element("layer", {}, element("data", {}, vast, "<chunk/>"));
    const text = tmx({}, layer, '<group offsetx="a"/>', objects('<object x="a"/>'));
    expect(codes(text)).toEqual(["too-many-cells"]);
  });

  test("elements nest 64 deep and no deeper", () => {
    expect(codes(nested(63))).toEqual([]);
    expect(codes(nested(64))).toEqual(["nested-too-deep"]);
    expect(codes(nested(100_000))).toEqual(["nested-too-deep"]);
  });

  test("all problems come at once", () => {
    const text = tmx({ orientation: "hexagonal" }, csvLayer("a", [1]), objects('<object x="a"/>'));
    expect(codes(text)).toEqual(["not-orthogonal", "tile-count", "attribute-invalid"]);
  });

  test("no slip of the keyboard makes the reader throw", () => {
    const text = tmx({}, element("tileset", { firstgid: 1 }), FLOOR, objects('<object gid="1"/>'));
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(4), fc.string(), (start, length, typed) => {
        const read = readTiledMap(text.slice(0, start) + typed + text.slice(start + length));
        return read.ok || read.problems.length > 0;
      }),
      { numRuns: 500 },
    );
  });
});
