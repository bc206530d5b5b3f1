/** Turns a draft into a level, or lists its problems. Fast enough to run after every stroke. */

import { accept, type Checked } from "../../../../shared/checked.ts";
import { countEnemies, MAX_ENEMIES, MAX_ENEMY_SPAWNS, type TankLevel } from "../level.ts";
import { clearCells, inReadingOrder, type MapDraft } from "./draft.ts";
import type { DraftProblem } from "./problems.ts";
import { normaliseName } from "./settings.ts";

type Markers = Pick<MapDraft, "eagles" | "playerSpawns" | "enemySpawns">;

/** Clears walls and water under the eagle and the spawns, so no tank starts trapped. */
export function checkDraft(draft: MapDraft): Checked<TankLevel, DraftProblem> {
  const markers = tidyMarkers(draft);
  const problems = [...checkMarkers(markers), ...checkMix(draft.mix)];
  const { eagles, playerSpawns, enemySpawns } = markers;
  const [eagle] = eagles;
  const [first, second] = playerSpawns;
  if (problems.length > 0 || !eagle || !first || !second) return { ok: false, problems };

  const keptClear = [eagle, first, second, ...enemySpawns];
  return accept({
    name: normaliseName(draft.name),
    biome: draft.biome,
    width: draft.width,
    height: draft.height,
    ground: clearCells(draft.ground, keptClear),
    walls: clearCells(draft.walls, keptClear),
    trees: [...draft.trees],
    eagle,
    playerSpawns: [first, second],
    enemySpawns,
    mix: { ...draft.mix },
  });
}

/** Where a player's spawn and an enemy's share a cell, the player keeps it. */
function tidyMarkers({ eagles, playerSpawns, enemySpawns }: Markers): Markers {
  const taken = new Set(playerSpawns.map(String));
  return {
    eagles: inReadingOrder(eagles),
    playerSpawns: inReadingOrder(playerSpawns),
    enemySpawns: inReadingOrder(enemySpawns).filter((cell) => !taken.has(String(cell))),
  };
}

function checkMarkers({ eagles, playerSpawns, enemySpawns }: Markers): DraftProblem[] {
  const problems: DraftProblem[] = [];
  if (playerSpawns.length !== 2) {
    problems.push({ code: "player-spawn-count", found: playerSpawns.length, cells: playerSpawns });
  }
  const found = enemySpawns.length;
  if (found === 0) problems.push({ code: "enemy-spawn-missing" });
  if (found > MAX_ENEMY_SPAWNS) {
    problems.push({ code: "enemy-spawn-excess", found, max: MAX_ENEMY_SPAWNS, cells: enemySpawns });
  }
  if (eagles.length !== 1) {
    problems.push({ code: "eagle-count", found: eagles.length, cells: eagles });
  }
  const spawns = new Set([...playerSpawns, ...enemySpawns].map(String));
  const shared = eagles.find((eagle) => spawns.has(String(eagle)));
  if (shared) problems.push({ code: "spawn-on-eagle", column: shared[0], row: shared[1] });
  return problems;
}

function checkMix(mix: MapDraft["mix"]): DraftProblem[] {
  const total = countEnemies(mix);
  return total >= 1 && total <= MAX_ENEMIES ? [] : [{ code: "mix-total", total, max: MAX_ENEMIES }];
}
