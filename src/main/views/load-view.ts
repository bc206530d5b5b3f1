import type { GameId } from "../../games/registry.ts";
import type { ViewKit } from "./view.ts";

/** Each game's art and sound, loaded when it is chosen. */
export const loadViewKit: Record<GameId, () => Promise<ViewKit>> = {
  tanks: async () => (await import("../../games/tanks/view/index.ts")).tanksKit,
  woods: async () => (await import("../../games/woods/view/index.ts")).woodsKit,
  towers: async () => (await import("../../games/towers/view/index.ts")).towersKit,
  arena: async () => (await import("../../games/arena/view/index.ts")).arenaKit,
  muncher: async () => (await import("../../games/muncher/view/index.ts")).muncherKit,
};
