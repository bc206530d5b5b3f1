/** Which towers, abilities and enemies are new to the player. */

import { ABILITY_UNLOCKS, TOWER_UNLOCKS } from "../../model/campaign.ts";
import { type Ability, type EnemyKind, isBoss, type TowerKind } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { abilitiesIn, towersIn } from "../../model/tuning/tuning.ts";
import { waveAt } from "../../model/waves.ts";

export type Introduction =
  | { subject: "tower"; kind: TowerKind }
  | { subject: "ability"; kind: Ability }
  | { subject: "enemy"; kind: EnemyKind; wave: number };

/** The first level's towers are left to its tutorial. */
export function isNewTower({ level }: TowerSetup, kind: TowerKind): boolean {
  return level > 1 && TOWER_UNLOCKS[kind] === level;
}

/** Its name among the hints that have been learned. */
export function hintOf({ subject, kind }: Introduction): string {
  return `towers-${subject}-${kind}`;
}

/** An ordinary enemy is introduced once for good, and the others in each round that has them. */
export function isIntroducedOnce(introduction: Introduction): boolean {
  return introduction.subject === "enemy" && !isBoss(introduction.kind);
}

/** In the order of showing: enemies that are here, what this level brings, and those about to come. */
export function introductionsDue(setup: TowerSetup, hud: TowerHud): Introduction[] {
  const { level, tuning, checkpoint } = setup;
  const { wave, hasStarted, next } = hud;
  const enemiesOf = (wave: number) =>
    (waveAt(setup, wave) ?? []).map(({ kind }) => ({ subject: "enemy", kind, wave }) as const);
  const towers = towersIn(tuning).filter((kind) => isNewTower(setup, kind));
  const abilities = abilitiesIn(tuning).filter((kind) => ABILITY_UNLOCKS[kind] === level);
  const brought = [
    ...towers.map((kind) => ({ subject: "tower", kind }) as const),
    ...abilities.map((kind) => ({ subject: "ability", kind }) as const),
  ];
  return [
    ...(hasStarted ? enemiesOf(wave) : []),
    ...(wave <= 1 && !checkpoint ? brought : []),
    ...(next?.isReady ? enemiesOf(wave + 1) : []),
  ];
}
