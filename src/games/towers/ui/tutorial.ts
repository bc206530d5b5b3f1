import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { choicesAt, refusalFor } from "./choices.ts";
import { bestCell } from "./hint-placement.ts";

export interface TutorialStep {
  step: "build" | "start" | "upgrade";
  /** The cell to point at. */
  cell?: number;
}

/** Upgrading is taught in the rests after these waves. */
const UPGRADING = { first: 2, last: 4 };

/** The current tutorial step. Only the first two levels have a tutorial. */
export function tutorialStepFor(setup: TowerSetup, hud: TowerHud): TutorialStep | null {
  const { level, map, tuning } = setup;
  const { towers, wave, next } = hud;
  if (level === 1 && wave === 0) {
    if (towers.length > 0) return { step: "start" };
    return { step: "build", cell: bestCell(map, tuning.towers.normal?.tiers[0].range ?? 0) };
  }
  const isDue = level <= 2 && wave >= UPGRADING.first && wave <= UPGRADING.last && next?.isReady;
  if (!isDue || towers.some(({ tier }) => tier > 1)) return null;
  const tower = towers.find(({ cell }) =>
    choicesAt(setup, hud, cell).some((one) => one.does === "upgrade" && !refusalFor(one, hud)),
  );
  return tower ? { step: "upgrade", cell: tower.cell } : null;
}
