import type { LevelChoice } from "../../shared/round.ts";
import type { GameDefinition } from "./definition.ts";

/** `text` is the level's Tiled file, unless it is composed. A built-in level is never refused. */
export function builtInLevel(game: GameDefinition, choice: LevelChoice, text?: string): unknown {
  if (text === undefined) return game.composeLevel?.(choice);
  const read = game.readLevel?.(text, choice.mode);
  if (!read?.ok) throw new Error(`Level ${choice.level}: ${JSON.stringify(read?.problems)}`);
  return read.value;
}
