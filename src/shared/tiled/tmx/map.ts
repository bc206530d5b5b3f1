/**
 * Reads TMX, Tiled's XML format. The map's own attributes are checked first, because nothing else
 * can be judged without them; the problems of everything inside are then gathered together.
 */

import { accept, type Checked, refuse } from "../../checked.ts";
import { checkMapSize, type SideLimits } from "../limits.ts";
import type { TiledMap } from "../model.ts";
import { distinct, type TiledProblem } from "../problems.ts";
import { attributesOf } from "./attributes.ts";
import { readLayers } from "./layers.ts";
import { readDescription } from "./properties.ts";
import { type Companion, readTilesets } from "./tilesets.ts";
import { parseRoot } from "./xml.ts";

export function readTmx(
  text: string,
  side: SideLimits,
  companion: Companion,
): Checked<TiledMap, TiledProblem> {
  const parsed = parseRoot(text);
  if (!parsed.ok) return parsed;
  const root = parsed.value;
  if (root.name !== "map") return refuse({ code: "not-a-map", root: root.name });

  const problems: TiledProblem[] = [];
  const attributes = attributesOf(root, problems);
  const width = attributes.count("width");
  const height = attributes.count("height");
  if (attributes.flag("infinite", false)) problems.push({ code: "infinite-unsupported" });
  if (problems.length === 0) problems.push(...checkMapSize(width, height, side));
  const isSizeSound = problems.length === 0;
  const orientation = attributes.text("orientation") || "orthogonal";
  if (orientation !== "orthogonal") problems.push({ code: "not-orthogonal", orientation });
  const tileWidth = attributes.count("tilewidth");
  const tileHeight = attributes.count("tileheight");
  if (!isSizeSound) return { ok: false, problems };

  const map: TiledMap = {
    ...readDescription(root, problems),
    width,
    height,
    tileWidth,
    tileHeight,
    tilesets: readTilesets(root, companion, problems),
    layers: readLayers(root, { width, height }, problems),
  };
  return problems.length > 0 ? { ok: false, problems: distinct(problems) } : accept(map);
}
