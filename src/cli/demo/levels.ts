/** The built-in levels. They are bundled as text, so the command needs no assets folder. */

import { compiledName, levelFile } from "../../games/levels.ts";
import type { GameId } from "../../games/registry.ts";
import type { LevelChoice } from "../../shared/round.ts";
import type { GameDefinition } from "../../worker/core/definition.ts";

const TEXTS = import.meta.glob<string>("./*/*.json", {
  base: "/generated/levels",
  eager: true,
  query: "?raw",
  import: "default",
});

export function loadLevel(id: GameId, game: GameDefinition, choice: LevelChoice): unknown {
  const file = levelFile(id, choice);
  if (!file) return game.composeLevel?.(choice);
  const text = TEXTS[`./${compiledName(file)}`];
  if (text === undefined) throw new Error(`${file} is not in this build`);
  return JSON.parse(text);
}
