/** The way into the Tiled reader: the text of a map file in, a map or its problems out. */

import { type Checked, refuse } from "../checked.ts";
import { DEFAULT_SIDE, type SideLimits } from "./limits.ts";
import type { TiledMap } from "./model.ts";
import type { TiledProblem } from "./problems.ts";
import { type Companion, createReadContext, type ExtraFormats, parseFile } from "./reading.ts";
import { readMap } from "./tmx/map.ts";

export interface ReadOptions {
  /** The sizes of map that the game can use. */
  readonly side?: SideLimits;
  readonly companion?: Companion;
  /** EVERY_FORMAT, to read JSON and compressed layers too. */
  readonly formats?: ExtraFormats;
}

export function readTiledMap(
  text: string,
  { side = DEFAULT_SIDE, companion = () => undefined, formats = {} }: ReadOptions = {},
): Checked<TiledMap, TiledProblem> {
  const root = parseFile(text, formats);
  if (!root.ok) return root;
  if (root.value.name !== "map") return refuse({ code: "not-a-map", root: root.value.name });
  return readMap(root.value, side, createReadContext(formats, companion));
}
