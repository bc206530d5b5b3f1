/** The built-in levels. Their Tiled files are bundled as text, so the command needs no assets folder. */

import { levelFile } from "../../games/levels.ts";
import type { GameId } from "../../games/registry.ts";
import type { LevelChoice } from "../../shared/round.ts";
import type { GameDefinition } from "../../worker/core/definition.ts";
import { builtInLevel } from "../../worker/core/levels.ts";

const MAP_TEXTS = import.meta.glob<string>("/assets/games/*/maps/*.tmx", {
  eager: true,
  query: "?raw",
  import: "default",
});

export function loadLevel(id: GameId, game: GameDefinition, choice: LevelChoice): unknown {
  const path = levelFile(id, choice);
  return builtInLevel(game, choice, path && MAP_TEXTS[path]);
}
