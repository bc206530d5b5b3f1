/** Classifies an object that has no game tile, by its class, name or layer. */

import type { MapObject, ObjectLayer } from "../../../../shared/tiled/model.ts";
import { nameKey, nearestName } from "../../../../shared/tiled/spelling.ts";
import { isGameLayer, LAYER } from "./layer-names.ts";
import type { ReadReport } from "./problems.ts";
import { type Marker, type Meaning, WHOLE } from "./tile-meanings.ts";

/** The classes of the tileset's tiles. */
const KINDS = [
  "eagle",
  "player-spawn",
  "enemy-spawn",
  "brick",
  "steel",
  "water",
  "ice",
  "trees",
] as const;
type Kind = (typeof KINDS)[number];

const SPELLINGS: Readonly<Record<Kind, RegExp>> = {
  eagle: /^eagle$/,
  "player-spawn": /^(spawn)?players?[12]?(spawns?)?[12]?$/,
  "enemy-spawn": /^(spawn)?(bots?|enemy|enemies)(spawns?)?\d*$/,
  brick: /^bricks?$/,
  steel: /^steel$/,
  water: /^water$/,
  ice: /^ice$/,
  trees: /^trees?$/,
};

/** A tile that shares the eagle's layer with other objects keeps its own meaning. */
export function isEagle(object: MapObject, layer: ObjectLayer): boolean {
  if ([object.name, object.className].map(nameKey).includes(LAYER.eagle)) return true;
  if (layer.name !== LAYER.eagle) return false;
  if (object.shape.kind === "tile") return layer.objects.length === 1;
  return !labelOf(object, layer);
}

export function meaningOfObject(
  object: MapObject,
  layer: ObjectLayer,
  { warnings }: ReadReport,
): Meaning | undefined {
  const isShape = object.shape.kind !== "tile";
  const plain = labelOf(object, layer) ?? (isShape ? kindOfLayer(layer) : undefined);
  const read = plain ? undefined : nearestName(object.className, KINDS);
  if (read) warnings.push({ code: "name-misspelt", of: "class", typed: object.className, read });
  const kind = plain ?? read;
  return kind === "brick" ? { kind, quarters: WHOLE } : kind && { kind };
}

export function isMarker(kind: Meaning["kind"]): kind is Marker {
  return kind === "eagle" || kind === "player-spawn" || kind === "enemy-spawn";
}

/** A class always counts. In a custom layer a name such as "water" may be only an annotation. */
function labelOf({ className, name }: MapObject, layer: ObjectLayer): Kind | undefined {
  const isNameMeant = isGameLayer(layer.name) || /spawn/.test(nameKey(layer.name) + nameKey(name));
  return kindNamed(className) ?? (isNameMeant ? kindNamed(name) : undefined);
}

/** A custom layer called "enemies" may hold routes, so only the game's layers imply markers. */
function kindOfLayer({ name }: ObjectLayer): Kind | undefined {
  const kind = kindNamed(name);
  return kind && (isGameLayer(name) || !isMarker(kind)) ? kind : undefined;
}

function kindNamed(name: string): Kind | undefined {
  const key = nameKey(name);
  return KINDS.find((kind) => SPELLINGS[kind].test(key));
}
