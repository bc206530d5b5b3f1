import { accept, type Checked, refuse } from "../../../../shared/checked.ts";
import { validate } from "../../../../shared/formats/schemas.ts";
import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { readTiledMap } from "../../../../shared/tiled/read-tiled-map.ts";
import { unknownProperties } from "../../../../shared/tiled/unknown-properties.ts";
import { levelSchema, MAX_SIZE, TILE, type WoodsLevel } from "../level.ts";
import { readObjects } from "./objects.ts";
import type { LevelProblem, WoodsMapProblem } from "./problems.ts";
import { readTiles } from "./tiles.ts";

const SIDE = { min: 14, max: MAX_SIZE.width };

export function readWoodsMap(text: string): Checked<WoodsLevel, WoodsMapProblem> {
  const read = readTiledMap(text, { side: SIDE });
  if (!read.ok) return read;
  const map = read.value;
  const { width, height, tileWidth, tileHeight } = map;
  if (tileWidth !== TILE || tileHeight !== TILE) {
    return refuse({ code: "tile-size", width: tileWidth, height: tileHeight, wanted: TILE });
  }
  const settings = readSettings(map);
  const problems: WoodsMapProblem[] = unknownProperties(map, Object.keys(settings));
  const tiles = readTiles(map, settings.chapter, problems);
  const objects = readObjects(map, problems);
  if (problems.length > 0) return { ok: false, problems };

  const level = validate(levelSchema, { ...settings, width, height, tiles, ...objects });
  if (level.ok) return accept(level.value);
  return refuse(...level.problems.map(({ field }) => problemWith(field, map)));
}

function readSettings({ properties }: TiledMap) {
  return {
    name: properties.get("name") ?? "",
    chapter: properties.get("chapter"),
    phase: properties.get("phase") ?? 0,
    standingJump: properties.get("standingJump") ?? false,
    slideAndThrow: properties.get("slideAndThrow") ?? false,
  };
}

/** An empty field means a whole-level check failed. Only the phase check can fail this late. */
function problemWith(field: string, { width, height }: TiledMap): LevelProblem {
  if (field === "width" || field === "height") {
    return {
      code: "level-size",
      width,
      height,
      maxWidth: MAX_SIZE.width,
      maxHeight: MAX_SIZE.height,
    };
  }
  return { code: "setting-invalid", property: field || "phase" };
}
