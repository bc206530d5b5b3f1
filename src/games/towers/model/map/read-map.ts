import { accept, type Checked, refuse } from "../../../../shared/checked.ts";
import { validate } from "../../../../shared/formats/schemas.ts";
import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { readTiledMap } from "../../../../shared/tiled/read-tiled-map.ts";
import { unknownProperties } from "../../../../shared/tiled/unknown-properties.ts";
import { LANDS } from "../kinds.ts";
import { levelSchema, MAP_SIDE, type TowerLevel } from "../level.ts";
import type { TowerMapProblem } from "./problems.ts";
import { readRoadMap } from "./read-road.ts";
import { readWaves } from "./waves.ts";

const DEFAULT_MONEY = 120;

export function readTowerMap(text: string): Checked<TowerLevel, TowerMapProblem> {
  const read = readTiledMap(text, { side: MAP_SIDE });
  if (!read.ok) return read;
  const map = read.value;
  const settings = readSettings(map);
  const problems: TowerMapProblem[] = unknownProperties(map, [...Object.keys(settings), "waves"]);
  const ground = readRoadMap(map, problems);
  const waves = readWaves(map.properties.get("waves"), problems);
  if (problems.length > 0) return { ok: false, problems };

  const { width, height } = map;
  const level = validate(levelSchema, { ...settings, width, height, ground, waves });
  if (level.ok) return accept(level.value);
  const properties = new Set(level.problems.map(({ field }) => field.split(".")[0] ?? field));
  return refuse(
    ...[...properties].map((property) => ({ code: "setting-invalid", property }) as const),
  );
}

function readSettings({ properties }: TiledMap) {
  const [decor, switches] = [properties.get("decor"), readNumbers(properties.get("switches"))];
  return {
    name: properties.get("name") ?? "",
    land: properties.get("land") ?? LANDS[0],
    money: properties.get("money") ?? DEFAULT_MONEY,
    toughness: properties.get("toughness") ?? 1,
    ...(decor !== undefined && { decor }),
    ...(switches && { switches }),
  };
}

/** "3, 6" or "3 6". Whatever is not a number is left for the schema to refuse. */
function readNumbers(property: unknown): number[] | undefined {
  return String(property ?? "")
    .match(/[^\s,]+/g)
    ?.map(Number);
}
