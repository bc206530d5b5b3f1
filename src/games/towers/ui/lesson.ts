import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { choicesAt, obstacleTo } from "./choices.ts";
import { bestCell } from "./landmarks.ts";

export interface Lesson {
  step: "build" | "start" | "upgrade";
  /** Where a hand points. */
  cell?: number;
}

/** The rests in which upgrading is taught follow these waves. */
const UPGRADING = { first: 2, last: 4 };

/** What a newcomer should try next. Only the first two levels teach. */
export function lessonFor(setup: TowerSetup, hud: TowerHud): Lesson | null {
  const { level, map, tuning } = setup;
  const { towers, wave, next } = hud;
  if (level === 1 && wave === 0) {
    if (towers.length > 0) return { step: "start" };
    return { step: "build", cell: bestCell(map, tuning.towers.normal.tiers[0].range) };
  }
  const isDue = level <= 2 && wave >= UPGRADING.first && wave <= UPGRADING.last && next?.isReady;
  if (!isDue || towers.some(({ tier }) => tier > 1)) return null;
  const tower = towers.find(({ cell }) =>
    choicesAt(setup, hud, cell).some((one) => one.does === "upgrade" && !obstacleTo(one, hud)),
  );
  return tower ? { step: "upgrade", cell: tower.cell } : null;
}
