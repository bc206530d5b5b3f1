import { GAMES, type GameId } from "../../games/registry.ts";
import { DIRECTION_NAMES } from "../../shared/actions.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";

/** The actions that a round's controls send. Each costs one character in a packet. */
export function vocabularyOf({ game, setup }: RoundConfig): string[] {
  const { buttons, keypad } = GAMES[game as GameId].controls(setup);
  return [...DIRECTION_NAMES, ...buttons, "auto-fire", ...(keypad ? [keypad.command] : [])];
}
