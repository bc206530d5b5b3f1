/** Reads a level's name, biome and enemy mix from the map's properties. All are optional. */

import { accept, type Checked } from "../../../checked.ts";
import type { Properties } from "../../../tiled/model.ts";
import {
  BIOMES,
  ENEMY_KINDS,
  MAX_ENEMIES,
  MAX_LEVEL_NAME_LENGTH,
  type TankLevel,
} from "../level.ts";
import { normaliseName } from "./layer-names.ts";
import type { TankMapProblem } from "./problems.ts";

export type Settings = Pick<TankLevel, "name" | "biome" | "mix">;
type Mix = TankLevel["mix"];

/** For a map that names no kind of enemy. One that names some gets none of the others. */
export const DEFAULT_MIX: Readonly<Mix> = { basic: 10, fast: 4, power: 4, armoured: 2 };

/** A map without a name gets an empty one, for the caller to fill from the file's. */
export function readSettings(properties: Properties): Checked<Settings, TankMapProblem> {
  const texts = new Map<string, string>();
  for (const [name, value] of properties) {
    if (typeof value !== "object") texts.set(normaliseName(name), String(value).trim());
  }
  const problems: TankMapProblem[] = [];
  const wanted = texts.get("biome") || BIOMES[0];
  const biome = BIOMES.find((known) => known === normaliseName(wanted));
  if (!biome) problems.push({ code: "biome-unknown", biome: wanted, biomes: BIOMES });
  const mix = readMix(texts, problems);
  if (!biome || problems.length > 0) return { ok: false, problems };
  return accept({ name: tidyName(texts.get("name") ?? ""), biome, mix });
}

function readMix(texts: Map<string, string>, problems: TankMapProblem[]): Mix {
  const mix = { ...DEFAULT_MIX };
  if (!ENEMY_KINDS.some((kind) => texts.has(kind))) return mix;
  let total = 0;
  for (const kind of ENEMY_KINDS) {
    const value = texts.get(kind) ?? "0";
    mix[kind] = /^\d+$/.test(value) ? Number(value) : Number.NaN;
    if (Number.isNaN(mix[kind])) problems.push({ code: "mix-invalid", property: kind, value });
    total += mix[kind];
  }
  if (total < 1 || total > MAX_ENEMIES) {
    problems.push({ code: "mix-total", total, max: MAX_ENEMIES });
  }
  return mix;
}

/** One line, shortened without cutting a character in half. */
function tidyName(name: string): string {
  const short = name.replace(/\s+/g, " ").slice(0, MAX_LEVEL_NAME_LENGTH);
  return short.replace(/[\ud800-\udbff]$/, "").trim();
}
