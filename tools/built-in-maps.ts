/** Reads the Tiled files of the built-in levels, each with its own game's reader. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { numberedLevels } from "../src/games/levels.ts";
import { otherModes } from "../src/games/modes.ts";
import { GAME_IDS, type GameId } from "../src/games/registry.ts";
import type { Checked, Problem } from "../src/shared/checked.ts";
import { loadAsset } from "./game-folders.ts";

/** The default export of assets/games/<id>/map-reader.ts. */
type MapReader = (text: string, mode?: string) => Checked<unknown, Problem>;

const folderOf = (game: GameId) => `assets/games/${game}/maps`;

const READERS = new Map<GameId, MapReader>();
for (const game of GAME_IDS.filter((id) => existsSync(folderOf(id)))) {
  READERS.set(game, await loadAsset(game, "map-reader.ts"));
}

/** Every map, by the path that `levelFile` gives. */
export function builtInMaps(): { game: GameId; file: string }[] {
  return [...READERS.keys()].flatMap((game) =>
    readdirSync(folderOf(game))
      .filter((name) => name.endsWith(".tmx"))
      .map((name) => ({ game, file: `/${folderOf(game)}/${name}` })),
  );
}

/** The mode whose `filePrefix` the file has, if any. */
function modeOfFile(game: GameId, file: string): string | undefined {
  return otherModes(game).find((mode) => {
    const { filePrefix } = numberedLevels(game, mode);
    return filePrefix !== undefined && basename(file).startsWith(filePrefix);
  });
}

/** Throws if the map is refused. */
export function readBuiltInMap(game: GameId, file: string): unknown {
  const level = READERS.get(game)?.(readFileSync(`.${file}`, "utf8"), modeOfFile(game, file));
  if (!level?.ok) throw new Error(`.${file} is refused: ${JSON.stringify(level?.problems)}`);
  return level.value;
}
