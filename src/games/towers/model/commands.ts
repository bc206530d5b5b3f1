/** The player's commands. Cells are numbered row by row, and kinds by their index. */

import type { Command } from "../../../shared/actions.ts";
import { ABILITIES, type Ability, TOWER_KINDS, type TowerKind } from "./kinds.ts";

export const TARGETINGS = ["first", "last", "strongest", "nearest"] as const;
export type Targeting = (typeof TARGETINGS)[number];

export const REFUSALS = [
  "money",
  "road",
  "water",
  "outside",
  "taken",
  "no-tower",
  "top-tier",
  "already-upgraded",
  "wave-arriving",
  "no-wave",
  "obstacle",
  "no-obstacle",
  "tower-limit",
  "recharging",
  "not-started",
  "needs-road",
  "needs-towers",
  "unknown",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const commands = {
  /** Starts the first wave, or calls the next one early. */
  start: (): Command => ["start"],
  plan: (isPlanning: boolean): Command => ["plan", isPlanning ? 1 : 0],
  build: (cell: number, kind: TowerKind): Command => ["build", cell, TOWER_KINDS.indexOf(kind)],
  /** Carries the current tier, so that two simultaneous upgrades pay only once. */
  upgrade: (cell: number, tier: number, branch = 0): Command => ["upgrade", cell, tier, branch],
  clear: (cell: number): Command => ["clear", cell],
  cast: (cell: number, ability: Ability): Command => ["cast", cell, ABILITIES.indexOf(ability)],
  sell: (cell: number): Command => ["sell", cell],
  target: (cell: number, rule: Targeting): Command => ["target", cell, TARGETINGS.indexOf(rule)],
};
