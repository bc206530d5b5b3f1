/**
 * Reads a map. Its own attributes are checked first, because nothing else can be judged without
 * them; the problems of everything inside are then gathered together.
 */

import { accept, type Checked } from "../../checked.ts";
import { cropToContents } from "../crop.ts";
import type { Element } from "../element.ts";
import { checkMapSize, type SideLimits } from "../limits.ts";
import type { TiledMap } from "../model.ts";
import { summarise, type TiledProblem } from "../problems.ts";
import type { ReadContext } from "../reading.ts";
import { attributesOf } from "./attributes.ts";
import { readLayers } from "./layers.ts";
import { objectReader } from "./objects.ts";
import { readDescription } from "./properties.ts";
import { tilesetReader } from "./tilesets.ts";

export function readMap(
  root: Element,
  side: SideLimits,
  context: ReadContext,
): Checked<TiledMap, TiledProblem> {
  const { problems } = context;
  const attributes = attributesOf(root, problems);
  const isInfinite = attributes.flag("infinite", false);
  // An infinite map's own size is only what it was when it was made.
  const readSide = (name: string) => (isInfinite ? attributes.id(name) : attributes.count(name));
  const size = { width: readSide("width"), height: readSide("height") };
  if (!isInfinite && problems.length === 0) problems.push(...checkMapSize(size, side));
  const isSizeValid = problems.length === 0;
  const orientation = attributes.text("orientation") || "orthogonal";
  if (orientation !== "orthogonal") problems.push({ code: "not-orthogonal", orientation });
  const tileWidth = attributes.count("tilewidth");
  const tileHeight = attributes.count("tileheight");
  if (!isSizeValid) return { ok: false, problems };

  const readTilesets = tilesetReader(context);
  const readObject = objectReader(context, readTilesets);
  const read: TiledMap = {
    ...readDescription(root, problems),
    ...size,
    tileWidth,
    tileHeight,
    tilesets: readTilesets(root),
    layers: readLayers(root, { ...size, isInfinite, readObject }, context),
  };
  if (problems.length > 0) return { ok: false, problems: summarise(problems) };
  const map = isInfinite ? cropToContents(read) : read;
  problems.push(...checkMapSize(map, side));
  return problems.length > 0 ? { ok: false, problems } : accept(map);
}
