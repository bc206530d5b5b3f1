import { type GameId, isGameId } from "../games/registry.ts";
import { accept, refuse } from "../shared/checked.ts";
import type { Loaded } from "../shared/formats/format.ts";
import type { GameDefinition } from "./core/definition.ts";

/** The rules of a game's mode, loaded when it is chosen. */
export async function loadDefinition(game: GameId, mode?: string): Promise<GameDefinition> {
  const usual: GameDefinition = (await import(`../games/${game}/rules/index.ts`)).default;
  return (await usual.loadMode?.(mode)) ?? usual;
}

/** For a round that came from outside, such as a replay. */
export async function findDefinition(round: {
  game: string;
  setup: { mode?: string };
}): Promise<Loaded<GameDefinition>> {
  const { game, setup } = round;
  return isGameId(game)
    ? accept(await loadDefinition(game, setup.mode))
    : refuse({ code: "unknown-game", game });
}
