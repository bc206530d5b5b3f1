/** The levels that come with the game, as setups. */

import { ACTS, LEVELS_PER_ACT } from "../../../../src/games/towers/model/campaign.ts";
import { readTowerMap } from "../../../../src/games/towers/model/map/read-map.ts";
import type { TowerSetup } from "../../../../src/games/towers/model/setup.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import type { RoundRequest } from "../../../../src/shared/round.ts";
import { accepted, levelText, range } from "../../../worker/rounds.ts";

export const LEVELS = range(ACTS * LEVELS_PER_ACT, 1);

export const levelsOf = (act: number) => range(LEVELS_PER_ACT, (act - 1) * LEVELS_PER_ACT + 1);

export type Choices = Partial<Omit<RoundRequest, "map" | "level">>;

export const ALL_PERKS = { options: { perks: "3333333333" } };

export const mapText = (level: number) => levelText("towers", level);

export function builtIn(level: number, choices: Choices = {}): TowerSetup {
  const map = accepted(readTowerMap(mapText(level)));
  return towers.prepare({ level, players: 1, difficulty: "normal", map, ...choices });
}
