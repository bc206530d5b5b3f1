/**
 * The frame's chunks, in the order that a player comes to need them. Each takes the modules that it
 * names and all that they import, unless an earlier one has. Left alone, the bundler makes a file
 * for each module that two screens share, and small files compress badly.
 */

import { normalizePath, type Rolldown } from "vite";

/** Matches any file whose path under src/ starts with one of these. */
function under(...starts: string[]): (id: string) => boolean {
  return (id) => starts.some((start) => normalizePath(id).includes(`/src/${start}`));
}

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "home", tags: ["$initial"] },
  {
    name: "menus",
    test: under(
      "ui/screens/inner-screen",
      "ui/hooks/",
      "ui/parts/confirm",
      "ui/parts/figure",
      "ui/parts/hud",
      "ui/parts/players-table",
      "ui/parts/sprite",
      "main/render/atlas",
      "main/storage/new-id",
      "shared/entity-table",
    ),
  },
  { name: "stage", test: under("main/render/", "main/round/demo", "main/round/projector") },
  {
    name: "scenery",
    test: under(
      "main/views/canvas-painter",
      "main/views/ground-tiles",
      "main/views/moments",
      "shared/numbers",
    ),
  },
];

/** What the simulation's entry shares with the games' rules. */
export const WORKER_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "formats", test: under("shared/games/registry", "shared/formats/replay") },
];
