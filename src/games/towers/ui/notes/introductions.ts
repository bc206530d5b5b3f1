/** Which towers, abilities, enemies and features of a map are new to the player. */

import { ABILITY_UNLOCKS, TOWER_UNLOCKS } from "../../model/campaign.ts";
import { cellsHolding, Ground } from "../../model/ground.ts";
import { type Ability, type EnemyKind, isBoss, type TowerKind } from "../../model/kinds.ts";
import { routeOfWave } from "../../model/level.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { abilitiesIn, towersIn } from "../../model/tuning/tuning.ts";
import { waveAt } from "../../model/waves.ts";
import { bestCell } from "./hint-placement.ts";

/** A "detour" is a change of route with the next wave. */
export type MapFeature = "obstacle" | "barrier" | "detour";

export type Introduction =
  | { subject: "map"; kind: MapFeature; cell?: number }
  | { subject: "tower"; kind: TowerKind }
  | { subject: "ability"; kind: Ability }
  | { subject: "enemy"; kind: EnemyKind; wave: number };

/** In cells. The obstacle that is pointed at has the most road within it. */
const USUAL_RANGE = 2;

/** The first level's towers are left to its tutorial. */
export function isNewTower({ level }: TowerSetup, kind: TowerKind): boolean {
  return level > 1 && TOWER_UNLOCKS[kind] === level;
}

/** Its name among the hints that have been learned. */
export function hintOf({ subject, kind }: Introduction): string {
  return `towers-${subject}-${kind}`;
}

/** Ordinary enemies and a map's features are introduced once for good, and the rest in each round. */
export function isIntroducedOnce(introduction: Introduction): boolean {
  if (introduction.subject === "map") return true;
  return introduction.subject === "enemy" && !isBoss(introduction.kind);
}

/** In the order of showing: a detour, enemies that are here, what the level brings, and enemies to come. */
export function introductionsDue(setup: TowerSetup, hud: TowerHud): Introduction[] {
  const { level, map, tuning, checkpoint } = setup;
  const { wave, hasStarted, next } = hud;
  const enemiesOf = (wave: number) =>
    (waveAt(setup, wave) ?? []).map(({ kind }) => ({ subject: "enemy", kind, wave }) as const);
  const towers = towersIn(tuning).filter((kind) => isNewTower(setup, kind));
  const abilities = abilitiesIn(tuning).filter((kind) => ABILITY_UNLOCKS[kind] === level);
  const brought = [
    ...towers.map((kind) => ({ subject: "tower", kind }) as const),
    ...abilities.map((kind) => ({ subject: "ability", kind }) as const),
  ];
  const isDetourNext =
    next?.isReady && wave > 0 && routeOfWave(map, wave + 1) !== routeOfWave(map, wave);
  return [
    ...(isDetourNext ? [{ subject: "map", kind: "detour" } as const] : []),
    ...(hasStarted ? enemiesOf(wave) : []),
    ...(wave <= 1 && !checkpoint ? [...brought, ...featuresOf(setup, hud)] : []),
    ...(next?.isReady ? enemiesOf(wave + 1) : []),
  ];
}

function featuresOf({ map }: TowerSetup, { cleared }: TowerHud): Introduction[] {
  const [closed] = cellsHolding(map, Ground.secondBarrier);
  const obstacle = cleared.length > 0 ? undefined : bestCell(map, USUAL_RANGE, Ground.obstacle);
  const features = [
    { subject: "map", kind: "barrier", cell: closed },
    { subject: "map", kind: "obstacle", cell: obstacle },
  ] as const;
  return features.filter(({ cell }) => cell !== undefined);
}
