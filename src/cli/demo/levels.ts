/** The built-in levels. Their Tiled files are bundled as text, so the command needs no assets folder. */

import { type GameId, levelPath } from "../../shared/games/registry.ts";
import { cliText } from "../../shared/text/catalogue.ts";
import type { GameDefinition } from "../../worker/core/definition.ts";
import { Complaint } from "../complaint.ts";

const MAP_TEXTS = import.meta.glob<string>("/assets/maps/*/*.tmx", {
  eager: true,
  query: "?raw",
  import: "default",
});

export function loadLevel(id: GameId, game: GameDefinition, level: number): unknown {
  const path = levelPath(id, level);
  const read = game.readLevel(MAP_TEXTS[path] ?? "");
  if (!read.ok) throw Complaint.about(path, cliText.demo.brokenLevel);
  return read.value;
}
