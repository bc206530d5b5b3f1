/** Reads the class and the custom properties of an element, each value in its declared type. */

import { childrenNamed, type Element } from "../element.ts";
import type { Described, Properties, PropertyValue } from "../model.ts";
import type { TiledProblem } from "../problems.ts";
import { parseNumber } from "./attributes.ts";

export function readDescription(element: Element, problems: TiledProblem[]): Described {
  return {
    className: element.attributes.class || element.attributes.type || "",
    properties: readProperties(element, problems),
  };
}

function readProperties(owner: Element, problems: TiledProblem[]): Properties {
  return new Map(
    childrenNamed(owner, "properties")
      .flatMap((list) => childrenNamed(list, "property"))
      .map((property) => {
        const name = property.attributes.name ?? "";
        return [name, readValue(property, name, problems)];
      }),
  );
}

function readValue(element: Element, property: string, problems: TiledProblem[]): PropertyValue {
  const type = element.attributes.type ?? "string";
  if (type === "class") return readProperties(element, problems);
  if (type === "list") {
    return childrenNamed(element, "item").map((item) => readValue(item, property, problems));
  }
  // Tiled saves a string of several lines as the element's text.
  const value = element.attributes.value ?? element.text;
  const parsed = parseScalar(type, value);
  if (parsed === undefined) problems.push({ code: "property-invalid", property, type, value });
  return parsed ?? value;
}

function parseScalar(type: string, text: string): PropertyValue | undefined {
  const number = parseNumber(text);
  switch (type) {
    case "int":
    case "object":
      return Number.isInteger(number) ? number : undefined;
    case "float":
      return Number.isFinite(number) ? number : undefined;
    case "bool":
      if (text === "true" || text === "1") return true;
      return text === "false" || text === "0" ? false : undefined;
    default:
      return text;
  }
}
