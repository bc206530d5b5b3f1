/** Reads a level's name, biome and enemy mix from the map's properties. All are optional. */

import type { TiledMap } from "../../../tiled/model.ts";
import {
  BIOMES,
  ENEMY_KINDS,
  MAX_ENEMIES,
  MAX_LEVEL_NAME_LENGTH,
  type TankLevel,
} from "../level.ts";
import { defaultMix } from "./draft.ts";
import { normaliseName } from "./layer-names.ts";
import type { TankMapProblem } from "./problems.ts";

export type Settings = Pick<TankLevel, "name" | "biome" | "mix">;
type Mix = TankLevel["mix"];

/** A bad setting is added to `problems`, and the usual one stands in for it. */
export function readSettings(map: TiledMap, problems: TankMapProblem[]): Settings {
  const texts = new Map<string, string>();
  for (const [name, value] of map.properties) {
    if (typeof value !== "object") texts.set(normaliseName(name), String(value).trim());
  }
  const wanted = texts.get("biome") || BIOMES[0];
  const biome = BIOMES.find((known) => known === normaliseName(wanted));
  if (!biome) problems.push({ code: "biome-unknown", biome: wanted, biomes: BIOMES });
  const name = tidyName(texts.get("name") ?? "");
  return { name, biome: biome ?? BIOMES[0], mix: readMix(map, texts, problems) };
}

/** A map that names some kinds of enemy gets none of the others. */
function readMix(map: TiledMap, texts: Map<string, string>, problems: TankMapProblem[]): Mix {
  const mix = defaultMix(map.width, map.height);
  if (!ENEMY_KINDS.some((kind) => texts.has(kind))) return mix;
  for (const kind of ENEMY_KINDS) {
    const value = texts.get(kind) ?? "0";
    if (/^\d+$/.test(value) && Number(value) <= MAX_ENEMIES) mix[kind] = Number(value);
    else problems.push({ code: "mix-invalid", property: kind, value, max: MAX_ENEMIES });
  }
  return mix;
}

/** One line that XML can hold, shortened without cutting a character in half. */
export function tidyName(name: string): string {
  const line = name.replace(/[\s\p{Cc}\ufffe\uffff]+/gu, " ").trim();
  const whole = line.slice(0, MAX_LEVEL_NAME_LENGTH).replace(/\p{Cs}/gu, "");
  return whole.replace(/ +/g, " ").trim();
}
