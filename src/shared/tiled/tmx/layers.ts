/**
 * Reads a map's tile and object layers, and dissolves its groups. Image layers and elements that
 * Tiled may add one day are skipped.
 */

import { childrenNamed, type Element } from "../element.ts";
import type { Layer, LayerBase, MapObject } from "../model.ts";
import type { TiledProblem } from "../problems.ts";
import type { ReadContext } from "../reading.ts";
import { attributesOf } from "./attributes.ts";
import { type MapExtent, readChunks } from "./chunks.ts";
import { readDescription } from "./properties.ts";

/** What a layer takes from the groups that hold it. */
type Inherited = Pick<LayerBase, "groups" | "visible" | "offset">;

interface LayerContext extends MapExtent {
  readonly readObject: (element: Element) => MapObject;
}

const OUTERMOST: Inherited = { groups: [], visible: true, offset: { x: 0, y: 0 } };

export function readLayers(
  group: Element,
  map: LayerContext,
  context: ReadContext,
  inherited = OUTERMOST,
): Layer[] {
  return group.children.flatMap((element): Layer[] => {
    // The map is refused already, and the file may hold thousands more.
    if (context.cellsLeft < 0) return [];
    if (!["layer", "objectgroup", "group"].includes(element.name)) return [];
    const base = readBase(element, inherited, context.problems);
    if (element.name === "group") {
      return readLayers(element, map, context, { ...base, groups: [...base.groups, base.name] });
    }
    if (element.name === "layer") {
      return [{ ...base, kind: "tiles", chunks: readChunks(element, map, context) }];
    }
    const objects = childrenNamed(element, "object").map(map.readObject);
    return [{ ...base, kind: "objects", objects }];
  });
}

function readBase(element: Element, inherited: Inherited, problems: TiledProblem[]): LayerBase {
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
