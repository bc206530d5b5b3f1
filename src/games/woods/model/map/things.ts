/** Reads the boards, monsters, knives and hints from a map's objects, each by its type. */

import * as v from "valibot";
import { type PlacedObject, placeObject } from "../../../../shared/tiled/grid.ts";
import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { unknownProperties } from "../../../../shared/tiled/unknown-properties.ts";
import { levelSchema, MAX_OF_A_KIND, MONSTER_KINDS, type WoodsLevel } from "../level.ts";
import type { WoodsMapProblem } from "./problems.ts";

export type Things = Pick<WoodsLevel, "boards" | "monsters" | "knives" | "hints">;

const TYPES = ["board", ...MONSTER_KINDS, "knife", "hint"];
const PROPERTIES = ["kind", "speed", "dx", "dy", "phase"];
const MONSTER_SPEED = 40;

export function readThings(map: TiledMap, problems: WoodsMapProblem[]): Things {
  const things: Things = { boards: [], monsters: [], knives: [], hints: [] };
  for (const layer of map.layers) {
    if (layer.kind !== "objects") continue;
    for (const object of layer.objects) addThing(things, placeObject(map, layer, object), problems);
  }
  for (const [list, { length }] of Object.entries(things)) {
    if (length <= MAX_OF_A_KIND) continue;
    problems.push({ code: "things-excess", list, found: length, max: MAX_OF_A_KIND });
  }
  return things;
}

function addThing(things: Things, { object, bounds }: PlacedObject, problems: WoodsMapProblem[]) {
  const { id, className: type } = object;
  const { x, y, width, height } = bounds;
  if (object.rotation % 360 !== 0) problems.push({ code: "thing-turned", id });
  problems.push(...unknownProperties(object, PROPERTIES));
  const { kind, speed, dx = 0, dy = 0, phase = 0 } = Object.fromEntries(object.properties);
  const { boards, monsters, knives, hints } = levelSchema.entries;

  function add<Thing>(list: Thing[], schema: v.GenericSchema<unknown, Thing>, fields: object) {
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
    else add(things.boards, boards.item, { kind, x, y, width, dx, dy, speed, phase });
  } else if (type === "knife") {
    add(things.knives, knives.item, { x, y });
  } else if (type === "hint") {
    add(things.hints, hints.item, { kind, x, width });
  } else if (TYPES.includes(type)) {
    const patrol = { stretch: width, speed: speed ?? MONSTER_SPEED, phase };
    add(things.monsters, monsters.item, { kind: type, x, y: y + height, ...patrol });
  } else {
    problems.push({ code: "thing-unknown", id, type, types: TYPES });
  }
}
