import { hintName, isLearned } from "../../../../main/round/hints.ts";
import type { Ability } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { abilitiesIn, tierOf, towersIn } from "../../model/tuning/tuning.ts";
import { choicesAt, firstTierOf } from "../choices.ts";
import { whyNotReady } from "../input/aiming.ts";
import { bestCell } from "./hint-placement.ts";

export interface TutorialStep {
  step: "build" | "start" | "upgrade";
  /** The cell to point at. */
  cell?: number;
}

/** Upgrading is taught in the rests after these waves. */
const UPGRADING = { first: 2, last: 4 };
/** An ability that has never been used is pointed out in a level's first waves only. */
const LAST_WAVE_OF_ABILITY_HINT = 2;

/** The current tutorial step. Only the first two levels have a tutorial. */
export function tutorialStepFor(setup: TowerSetup, hud: TowerHud): TutorialStep | null {
  const { level, map, tuning } = setup;
  const { towers, wave, next, hasStarted } = hud;
  if (level === 1 && wave === 0) {
    const [kind] = towersIn(tuning);
    if (towers.length > 0 || !kind) return { step: "start" };
    return { step: "build", cell: bestCell(map, tierOf(tuning, firstTierOf(kind)).range) };
  }
  const isResting = hasStarted && next?.isReady;
  const isDue = level <= 2 && wave >= UPGRADING.first && wave <= UPGRADING.last && isResting;
  if (!isDue || towers.some(({ tier }) => tier > 1)) return null;
  const tower = towers.find(({ cell }) =>
    choicesAt(setup, hud, cell).some(({ does, refusal }) => does === "upgrade" && !refusal),
  );
  return tower ? { step: "upgrade", cell: tower.cell } : null;
}

/** The first ability that a player has never cast, while it is ready and there is an enemy. */
export function abilityToTeach(
  { tuning }: TowerSetup,
  hud: TowerHud,
  { player, seat }: { player: number; seat: number },
): Ability | undefined {
  if (hud.enemiesLeft === 0 || hud.wave > LAST_WAVE_OF_ABILITY_HINT) return undefined;
  return abilitiesIn(tuning).find(
    (ability) => !whyNotReady(hud, seat, ability) && !isLearned(hintName(player, ability)),
  );
}
