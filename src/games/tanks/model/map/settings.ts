/** Reads a level's name, biome and enemy mix from the map's properties. All are optional. */

import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { nameKey } from "../../../../shared/tiled/spelling.ts";
import {
  BIOMES,
  ENEMY_KINDS,
  MAX_ENEMIES,
  MAX_LEVEL_NAME_LENGTH,
  type TankLevel,
} from "../level.ts";
import { defaultMix } from "./draft.ts";
import type { ReadReport, TankMapProblem } from "./problems.ts";
import { type GivenSettings, gatherSettings } from "./properties.ts";

type Settings = Pick<TankLevel, "name" | "biome" | "mix">;
type Mix = TankLevel["mix"];

/** An invalid setting is reported and replaced by its default. */
export function readSettings(map: TiledMap, readReport: ReadReport): Settings {
  const { problems } = readReport;
  const given = gatherSettings(map, readReport);
  const wanted = given.get("biome")?.value || BIOMES[0];
  const biome = BIOMES.find((known) => known === nameKey(wanted).replace("harbor", "harbour"));
  if (!biome) problems.push({ code: "biome-unknown", biome: wanted, biomes: BIOMES });
  const name = normaliseName(given.get("name")?.value ?? "");
  return { name, biome: biome ?? BIOMES[0], mix: readMix(map, given, problems) };
}

/** A map that names some kinds of enemy gets none of the others. */
function readMix(map: TiledMap, given: GivenSettings, problems: TankMapProblem[]): Mix {
  const mix = defaultMix(map.width, map.height);
  if (!ENEMY_KINDS.some((kind) => given.has(kind))) return mix;
  for (const kind of ENEMY_KINDS) {
    const { value } = given.get(kind) ?? { value: "0" };
    if (/^\d+$/.test(value) && Number(value) <= MAX_ENEMIES) mix[kind] = Number(value);
    else problems.push({ code: "mix-invalid", property: kind, value, max: MAX_ENEMIES });
  }
  return mix;
}

/** One line that XML can hold, shortened without cutting a character in half. */
export function normaliseName(name: string): string {
  const line = name.replace(/[\s\p{Cc}\ufffe\uffff]+/gu, " ").trim();
  const whole = line.slice(0, MAX_LEVEL_NAME_LENGTH).replace(/\p{Cs}/gu, "");
  return whole.replace(/ +/g, " ").trim();
}

/** For a map that has no name of its own. */
export function nameFromFile(path: string): string {
  return normaliseName(path.replace(/^.*[/\\]/s, "").replace(/\.[^.]*$/, ""));
}
