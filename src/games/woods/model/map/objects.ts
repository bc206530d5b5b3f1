import * as v from "valibot";
import { type PlacedObject, placeObject } from "../../../../shared/tiled/grid.ts";
import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { unknownProperties } from "../../../../shared/tiled/unknown-properties.ts";
import { levelSchema, MAX_OF_A_KIND, MONSTER_KINDS, type WoodsLevel } from "../level.ts";
import type { WoodsMapProblem } from "./problems.ts";

type MapObjects = Pick<WoodsLevel, "boards" | "monsters" | "knives" | "hints">;

const TYPES = ["board", ...MONSTER_KINDS, "knife", "hint"];
const PROPERTIES = ["kind", "speed", "dx", "dy", "phase"];
const MONSTER_SPEED = 40;

export function readObjects(map: TiledMap, problems: WoodsMapProblem[]): MapObjects {
  const objects: MapObjects = { boards: [], monsters: [], knives: [], hints: [] };
  for (const layer of map.layers) {
    if (layer.kind !== "objects") continue;
    for (const object of layer.objects)
      addObject(objects, placeObject(map, layer, object), problems);
  }
  for (const [list, { length }] of Object.entries(objects)) {
    if (length <= MAX_OF_A_KIND) continue;
    problems.push({ code: "things-excess", list, found: length, max: MAX_OF_A_KIND });
  }
  return objects;
}

function addObject(
  objects: MapObjects,
  { object, bounds }: PlacedObject,
  problems: WoodsMapProblem[],
) {
  const { id, className: type } = object;
  const { x, y, width, height } = bounds;
  if (object.rotation % 360 !== 0) problems.push({ code: "thing-turned", id });
  problems.push(...unknownProperties(object, PROPERTIES));
  const { kind, speed, dx = 0, dy = 0, phase = 0 } = Object.fromEntries(object.properties);
  const { boards, monsters, knives, hints } = levelSchema.entries;

  function add<Item>(list: Item[], schema: v.GenericSchema<unknown, Item>, fields: object) {
    const parsed = v.safeParse(schema, fields);
    if (parsed.success) list.push(parsed.output);
    for (const issue of parsed.issues ?? []) {
      const field = v.getDotPath(issue) ?? "";
      const property = field === "stretch" ? "width" : field;
      problems.push({ code: "thing-invalid", id, type, property });
    }
  }

  if (type === "board") {
    const isStill = Math.abs(Number(dx)) + Math.abs(Number(dy)) < 1;
    if (isStill) problems.push({ code: "board-still", id });
    else add(objects.boards, boards.item, { kind, x, y, width, dx, dy, speed, phase });
  } else if (type === "knife") {
    add(objects.knives, knives.item, { x, y });
  } else if (type === "hint") {
    add(objects.hints, hints.item, { kind, x, width });
  } else if (TYPES.includes(type)) {
    const patrol = { stretch: width, speed: speed ?? MONSTER_SPEED, phase };
    add(objects.monsters, monsters.item, { kind: type, x, y: y + height, ...patrol });
  } else {
    problems.push({ code: "thing-unknown", id, type, types: TYPES });
  }
}
