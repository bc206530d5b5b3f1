import { type GameId, isGameId } from "../games/registry.ts";
import { accept, refuse } from "../shared/checked.ts";
import type { Loaded } from "../shared/formats/format.ts";
import type { GameDefinition } from "./core/definition.ts";

/** A game's rules, loaded when it is chosen. */
export async function loadDefinition(game: GameId): Promise<GameDefinition> {
  return (await import(`../games/${game}/rules/index.ts`)).default;
}

/** For a name that came from outside, such as the one in a replay. */
export async function findDefinition(game: string): Promise<Loaded<GameDefinition>> {
  return isGameId(game)
    ? accept(await loadDefinition(game))
    : refuse({ code: "unknown-game", game });
}
