import { accept, refuse } from "../../shared/checked.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { type GameId, isGameId } from "../../shared/games/registry.ts";
import type { GameDefinition } from "../core/definition.ts";

/** Each game's rules, loaded when it is chosen. */
export const DEFINITIONS: Record<GameId, () => Promise<GameDefinition>> = {
  tanks: async () => (await import("./tanks/definition.ts")).tanks,
  woods: async () => (await import("./woods/definition.ts")).woods,
  towers: async () => (await import("./towers/definition.ts")).towers,
  arena: async () => (await import("./arena/definition.ts")).arena,
  muncher: async () => (await import("./muncher/definition.ts")).muncher,
};

/** For a name that came from outside, such as the one in a replay. */
export async function findDefinition(game: string): Promise<Loaded<GameDefinition>> {
  return isGameId(game)
    ? accept(await DEFINITIONS[game]())
    : refuse({ code: "unknown-game", game });
}
