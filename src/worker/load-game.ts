import { type GameId, isGameId } from "../games/registry.ts";
import { accept, refuse } from "../shared/checked.ts";
import type { Loaded } from "../shared/formats/format.ts";
import type { GameDefinition } from "./core/definition.ts";

/** Each game's rules, loaded when it is chosen. */
export const loadDefinition: Record<GameId, () => Promise<GameDefinition>> = {
  tanks: async () => (await import("../games/tanks/rules/index.ts")).tanks,
  woods: async () => (await import("../games/woods/rules/index.ts")).woods,
  towers: async () => (await import("../games/towers/rules/index.ts")).towers,
  arena: async () => (await import("../games/arena/rules/index.ts")).arena,
  muncher: async () => (await import("../games/muncher/rules/index.ts")).muncher,
};

/** For a name that came from outside, such as the one in a replay. */
export async function findDefinition(game: string): Promise<Loaded<GameDefinition>> {
  return isGameId(game)
    ? accept(await loadDefinition(game))
    : refuse({ code: "unknown-game", game });
}
