/** Finds each game's screens: its cover with the first download, and the rest once it is chosen. */

import type { GameId } from "../games/registry.ts";
import { downloaded } from "../main/failure.ts";
import type { GameKit } from "./game-kit.ts";

const COVERS = import.meta.glob<string>("/generated/pictures/*-cover.webp", {
  eager: true,
  import: "default",
});

/** For a game that must listen on every screen, such as for a dropped file. */
export const LAUNCH_HOOKS = import.meta.glob<() => void>("../games/*/ui/on-launch.ts", {
  eager: true,
  import: "default",
});

export function coverOf(game: GameId): string | undefined {
  return COVERS[`/generated/pictures/${game}-cover.webp`];
}

export async function loadKit(game: GameId): Promise<GameKit> {
  return (await downloaded(import(`../games/${game}/ui/index.ts`))).default();
}
