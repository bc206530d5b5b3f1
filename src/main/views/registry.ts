import type { GameId } from "../../shared/games/registry.ts";
import type { ViewKit } from "./view.ts";

/** Each game's art and sound, loaded when it is chosen. */
export const VIEW_KITS: Record<GameId, () => Promise<ViewKit>> = {
  tanks: async () => (await import("./tanks/kit.ts")).tanksKit,
  woods: async () => (await import("./woods/kit.ts")).woodsKit,
  towers: async () => (await import("./towers/kit.ts")).towersKit,
  arena: async () => (await import("./arena/kit.ts")).arenaKit,
  muncher: async () => (await import("./muncher/kit.ts")).muncherKit,
};
