/** Reads one object of a TMX object layer. */

import type { XmlElement } from "@rgrove/parse-xml";
import type { MapObject, Point, Shape } from "../model.ts";
import type { TiledProblem } from "../problems.ts";
import { attributesOf, parseNumber } from "./attributes.ts";
import { readDescription } from "./properties.ts";
import { children } from "./xml.ts";

export function readObject(element: XmlElement, problems: TiledProblem[]): MapObject {
  const attributes = attributesOf(element, problems);
  const template = attributes.text("template");
  if (template) problems.push({ code: "template-unsupported", file: template });
  const globalId = attributes.id("gid");
  return {
    ...readDescription(element, problems),
    id: attributes.id("id"),
    name: attributes.text("name"),
    x: attributes.number("x"),
    y: attributes.number("y"),
    width: attributes.number("width"),
    height: attributes.number("height"),
    rotation: attributes.number("rotation"),
    visible: attributes.flag("visible", true),
    shape: globalId ? { kind: "tile", globalId } : readShape(element, problems),
  };
}

function readShape(object: XmlElement, problems: TiledProblem[]): Shape {
  for (const child of children(object)) {
    const kind = child.name;
    if (kind === "ellipse" || kind === "point") return { kind };
    if (kind === "text") return { kind, text: child.text };
    if (kind === "polygon" || kind === "polyline") {
      return { kind, points: readPoints(child, problems) };
    }
  }
  return { kind: "rectangle" };
}

function readPoints(element: XmlElement, problems: TiledProblem[]): Point[] {
  return (element.attributes.points?.match(/\S+/g) ?? []).map((value) => {
    const [x = Number.NaN, y = Number.NaN] = value.split(",").map(parseNumber);
    if (Number.isNaN(x + y)) {
      const attribute = "points";
      problems.push({ code: "attribute-invalid", element: element.name, attribute, value });
    }
    return { x, y };
  });
}
