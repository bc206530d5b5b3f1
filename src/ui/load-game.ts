import arenaCover from "../../generated/pictures/arena-cover.webp";
import muncherCover from "../../generated/pictures/muncher-cover.webp";
import tanksCover from "../../generated/pictures/tanks-cover.webp";
import towersCover from "../../generated/pictures/towers-cover.webp";
import woodsCover from "../../generated/pictures/woods-cover.webp";
import type { GameId } from "../games/registry.ts";
import { watchForMapFiles } from "../games/tanks/ui/maps/arriving-files.ts";
import type { GameKit } from "./game-kit.ts";

interface GameScreens {
  /** For the home screen. */
  cover: string;
  /** Starts listening for whatever may reach the game on any screen. */
  watch?(): void;
  /** The rest, once the game is chosen. */
  load(): Promise<GameKit>;
}

export const GAME_SCREENS: Record<GameId, GameScreens> = {
  tanks: {
    cover: tanksCover,
    watch: watchForMapFiles,
    load: async () => (await import("../games/tanks/ui/index.ts")).tanksScreens,
  },
  woods: {
    cover: woodsCover,
    load: async () => (await import("../games/woods/ui/index.ts")).woodsScreens,
  },
  towers: {
    cover: towersCover,
    load: async () => (await import("../games/towers/ui/index.ts")).towersScreens,
  },
  arena: {
    cover: arenaCover,
    load: async () => (await import("../games/arena/ui/index.ts")).arenaScreens,
  },
  muncher: {
    cover: muncherCover,
    load: async () => (await import("../games/muncher/ui/index.ts")).muncherScreens,
  },
};
