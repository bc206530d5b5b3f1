/**
 * The engine's chunks, in the order that a player comes to need them. Each takes the modules that it
 * names and all that they import, unless an earlier one has. Left alone, the bundler makes a file
 * for each module that two screens share, and small files compress badly.
 */

import { readdirSync } from "node:fs";
import { normalizePath, type Rolldown } from "vite";

const SOURCES = readdirSync("src", { recursive: true, encoding: "utf8" }).map(normalizePath);

/** Matches any file whose path under src/ starts with one of these. */
function under(...starts: string[]): (id: string) => boolean {
  const stale = starts.find((start) => !SOURCES.some((path) => path.startsWith(start)));
  if (stale) throw new Error(`tools/bundle/chunks.ts names src/${stale}, which does not exist`);
  return (id) => starts.some((start) => normalizePath(id).includes(`/src/${start}`));
}

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "home", tags: ["$initial"] },
  // What a round shares with the menus or a game's kit. One left out would bring all of the menus.
  {
    name: "common",
    test: under(
      "ui/styles/large-text-screens",
      "ui/hooks/",
      "ui/parts/confirm",
      "ui/parts/figure",
      "ui/parts/hud",
      "ui/parts/medals",
      "ui/parts/players-table",
      "ui/parts/sprite",
      "ui/layout/place",
      "ui/screens/story/unseen-scene",
      "ui/game-kit",
      "main/audio/menu-music",
      "main/input/keyboard",
      "main/online/remembered-room",
      "main/platform/device-features",
      "main/render/atlas",
      "main/render/interpolator",
      "main/round/prepare-round",
      "games/levels",
      "main/simulation/",
      "main/storage/new-id",
      "main/storage/rebuild-listings",
      "main/storage/rounds",
      "shared/entity-table",
      "shared/hash",
      "shared/numbers",
      "shared/seating",
      "shared/standings",
      "shared/text/formats",
    ),
  },
  // The kits that show it would otherwise bring all of the menus.
  { name: "legend", test: under("ui/parts/legend") },
  { name: "menus", test: under("ui/screens/inner-screen") },
  { name: "round", test: under("main/render/", "main/views/one-shots", "ui/screens/round/") },
  // Apart from the links, the packing that rooms share with them would split off the bundler's runtime.
  { name: "links", test: under("shared/formats/link") },
  {
    name: "scenery",
    test: under("main/views/canvas-painter", "main/views/ground-tiles", "main/views/event-times"),
  },
];

/** What the simulation's entry shares with the games' rules. */
export const WORKER_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    name: "formats",
    test: under(
      "games/registry",
      "shared/formats/replay",
      "shared/hash",
      "shared/entity-table",
      "shared/time",
      "shared/standings",
      "worker/core/autopilot",
      "worker/core/random",
      "worker/core/recording",
      "worker/core/run",
    ),
  },
];
