/** The four levels that come with the game, as setups. */

import { readTowerMap } from "../../../../src/games/towers/model/map/read-map.ts";
import type { TowerSetup } from "../../../../src/games/towers/model/setup.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import type { RoundRequest } from "../../../../src/shared/round.ts";
import { accepted, levelText } from "../../../worker/rounds.ts";

export const LEVELS = [1, 2, 3, 4];

export type Choices = Partial<Omit<RoundRequest, "map" | "level">>;

export const mapText = (level: number) => levelText("towers", level);

export function builtIn(level: number, choices: Choices = {}): TowerSetup {
  const map = accepted(readTowerMap(mapText(level)));
  return towers.prepare({ level, players: 1, difficulty: "normal", map, ...choices });
}
