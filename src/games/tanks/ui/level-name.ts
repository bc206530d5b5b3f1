import type { NamedLevel } from "../../../ui/game-kit.ts";
import type { Landscape } from "../model/level.ts";
import { tanksText } from "../text/index.ts";

/** Only a player's own map goes by the name that it carries. */
export function levelName({ mode = "usual", level, map }: NamedLevel<Landscape>): string {
  const byMode: Record<string, Record<string, string>> = tanksText.levelNames;
  return byMode[mode]?.[level] ?? map.name;
}
