import arenaCover from "../../../generated/pictures/arena-cover.webp";
import muncherCover from "../../../generated/pictures/muncher-cover.webp";
import tanksCover from "../../../generated/pictures/tanks-cover.webp";
import towersCover from "../../../generated/pictures/towers-cover.webp";
import woodsCover from "../../../generated/pictures/woods-cover.webp";
import type { GameId } from "../../shared/games/registry.ts";
import type { GameKit } from "./game-kit.ts";

/** Each game's cover for the home screen, and the rest, which loads when it is chosen. */
export const GAME_SCREENS: Record<GameId, { cover: string; load(): Promise<GameKit> }> = {
  tanks: { cover: tanksCover, load: async () => (await import("./tanks/kit.ts")).tanksScreens },
  woods: { cover: woodsCover, load: async () => (await import("./woods/kit.ts")).woodsScreens },
  towers: { cover: towersCover, load: async () => (await import("./towers/kit.ts")).towersScreens },
  arena: { cover: arenaCover, load: async () => (await import("./arena/kit.ts")).arenaScreens },
  muncher: {
    cover: muncherCover,
    load: async () => (await import("./muncher/kit.ts")).muncherScreens,
  },
};
