/** Works out which setting each of a map's properties stands for, and reports the rest. */

import type { Described, PropertyValue, TiledMap } from "../../../../shared/tiled/model.ts";
import { nameKey, nearestName } from "../../../../shared/tiled/spelling.ts";
import { BIOMES, ENEMY_KINDS } from "../level.ts";
import type { ReadReport } from "./problems.ts";

const SETTINGS = ["name", "biome", ...ENEMY_KINDS] as const;
type Setting = (typeof SETTINGS)[number];

/** `property` is the name as the maker typed it. */
export type GivenSettings = Map<Setting, { property: string; value: string }>;

/** Ignored without a warning. */
const METADATA = /^(idea|author|description|notes?|comments?|version|licen[cs]e)$/;
/** As in "fast tanks" and "basicCount". */
const FILLER = /tanks?|enem(y|ies)|count|^map/g;

export function gatherSettings(map: TiledMap, readReport: ReadReport): GivenSettings {
  const { problems, warnings } = readReport;
  const given: GivenSettings = new Map();
  const unknown: [property: string, value: string][] = [];
  for (const [property, typed] of map.properties) {
    const [setting, value] = [settingNamed(property), toText(typed)];
    const earlier = setting && given.get(setting);
    if (!setting || typeof typed === "object") unknown.push([property, value]);
    else if (!earlier) given.set(setting, { property, value });
    else if (earlier.value !== value) {
      problems.push({ code: "property-repeated", first: earlier.property, second: property });
    }
  }
  for (const [property, value] of unknown) {
    if (METADATA.test(nameKey(property))) continue;
    const open = SETTINGS.filter((setting) => !given.has(setting) && suits(setting, value));
    const read = nearestName(keyOf(property), open);
    if (read) {
      given.set(read, { property, value });
      warnings.push({ code: "name-misspelt", of: "property", typed: property, read });
    } else {
      warnings.push({ code: "property-ignored", property, known: SETTINGS });
    }
  }
  reportMisplaced(map, readReport);
  return given;
}

/** Warns of settings on a layer or object: Tiled's Properties panel edits the last selection. */
function reportMisplaced(map: TiledMap, { warnings }: ReadReport): void {
  for (const layer of map.layers) {
    const owners: readonly Described[] = layer.kind === "objects" ? layer.objects : [];
    const names = new Set<string>();
    for (const { properties } of [layer, ...owners]) {
      for (const property of properties.keys()) names.add(property);
    }
    for (const property of names) {
      const setting = settingNamed(property);
      if (!setting || setting === "name") continue;
      warnings.push({ code: "property-misplaced", property, layer: layer.name });
    }
  }
}

function settingNamed(property: string): Setting | undefined {
  const key = keyOf(property);
  return SETTINGS.find((setting) => setting === key);
}

function keyOf(property: string): string {
  return nameKey(property)
    .replace(FILLER, "")
    .replace(/^armou?r(ed)?$/, "armoured");
}

/** A misspelt name counts only with a plausible value: "fact" is `fast` only if it is a number. */
function suits(setting: Setting, value: string): boolean {
  if (setting === "name") return /\p{L}/u.test(value);
  return setting === "biome" ? nearestName(value, BIOMES) !== undefined : /^\d+$/.test(value);
}

function toText(value: PropertyValue): string {
  return typeof value === "object" ? "" : String(value).trim();
}
