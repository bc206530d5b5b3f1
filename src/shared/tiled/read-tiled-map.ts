/**
 * The way into the Tiled reader: the text of a map file in, a map or its problems out. It tells the
 * formats apart by their content, not by a file name.
 */

import { type Checked, refuse } from "../checked.ts";
import { DEFAULT_SIDE, isTooLarge, MAX_FILE_MEGABYTES, type SideLimits } from "./limits.ts";
import type { TiledMap } from "./model.ts";
import type { TiledProblem } from "./problems.ts";
import { readTmx } from "./tmx/map.ts";

export interface ReadOptions {
  /** The sizes of map that the game can use. */
  readonly side?: SideLimits;
  /** Gives the text of a file that came along with the map, by the path that the map uses. */
  readonly companion?: (path: string) => string | undefined;
}

export function readTiledMap(
  text: string,
  { side = DEFAULT_SIDE, companion = () => undefined }: ReadOptions = {},
): Checked<TiledMap, TiledProblem> {
  if (isTooLarge(text)) return refuse({ code: "file-too-large", megabytes: MAX_FILE_MEGABYTES });
  const content = text.trim();
  if (content === "") return refuse({ code: "file-empty" });
  if (content.startsWith("{")) return refuse({ code: "json-unsupported" });
  return readTmx(content, side, companion);
}
