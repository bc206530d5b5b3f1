/** Reads objects. An object made from a template inherits whatever it does not override. */

import { childNamed, type Element } from "../element.ts";
import { MAX_TEMPLATE_PROPERTIES } from "../limits.ts";
import type { MapObject, Point, Shape } from "../model.ts";
import type { TiledProblem } from "../problems.ts";
import type { ReadContext } from "../reading.ts";
import { attributesOf, parseNumber } from "./attributes.ts";
import { readDescription } from "./properties.ts";
import type { TilesetReader } from "./tilesets.ts";

type Template = Omit<MapObject, "id" | "x" | "y">;

const PLAIN: Template = {
  className: "",
  properties: new Map(),
  name: "",
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  shape: { kind: "rectangle" },
};

/** Each template is read once, however many objects use it. */
export function objectReader(context: ReadContext, readTilesets: TilesetReader) {
  const { problems } = context;
  const templates = new Map<string, Template | "missing">();
  return (element: Element): MapObject => {
    const { template: file, gid } = element.attributes;
    if (!file) return readObject(element, PLAIN, problems);
    const template = templates.get(file) ?? readTemplate(file, context, readTilesets);
    templates.set(file, template);
    // An object with its own tile does not need the template.
    if (template === "missing" && !gid) problems.push({ code: "template-missing", file });
    return readObject(element, template === "missing" ? PLAIN : template, problems);
  };
}

function readTemplate(file: string, context: ReadContext, readTilesets: TilesetReader) {
  const root = context.open(file, "template");
  if (typeof root === "string") return root === "missing" ? root : PLAIN;
  const element = childNamed(root, "object");
  const object = element && readObject(element, PLAIN, context.problems);
  if (!object || object.properties.size > MAX_TEMPLATE_PROPERTIES) {
    context.problems.push({ code: "template-unreadable", file });
    return PLAIN;
  }
  if (object.shape.kind !== "tile") return object;
  const folder = file.slice(0, file.lastIndexOf("/") + 1);
  return { ...object, shape: { ...object.shape, tilesets: readTilesets(root, folder) } };
}

function readObject(element: Element, template: Template, problems: TiledProblem[]): MapObject {
  const attributes = attributesOf(element, problems);
  const { className, properties } = readDescription(element, problems);
  const globalId = attributes.id("gid");
  return {
    className: className || template.className,
    properties:
      properties.size > 0 ? new Map([...template.properties, ...properties]) : template.properties,
    id: attributes.id("id"),
    name: element.attributes.name ?? template.name,
    x: attributes.number("x"),
    y: attributes.number("y"),
    width: attributes.number("width", template.width),
    height: attributes.number("height", template.height),
    rotation: attributes.number("rotation", template.rotation),
    visible: attributes.flag("visible", template.visible),
    shape: globalId ? { kind: "tile", globalId } : (readShape(element, problems) ?? template.shape),
  };
}

function readShape(object: Element, problems: TiledProblem[]): Shape | undefined {
  for (const child of object.children) {
    const kind = child.name;
    if (kind === "ellipse" || kind === "point") return { kind };
    if (kind === "text") return { kind, text: child.text };
    if (kind === "polygon" || kind === "polyline") {
      return { kind, points: readPoints(child, problems) };
    }
  }
  return undefined;
}

function readPoints(element: Element, problems: TiledProblem[]): Point[] {
  return (element.attributes.points?.match(/\S+/g) ?? []).map((value) => {
    const [x = Number.NaN, y = Number.NaN] = value.split(",").map(parseNumber);
    if (Number.isNaN(x + y)) {
      const attribute = "points";
      problems.push({ code: "attribute-invalid", element: element.name, attribute, value });
    }
    return { x, y };
  });
}
