/** Every tower that can be bought, by name, and the commands that buy it. */

import { commands } from "../../../../src/games/towers/model/commands.ts";
import {
  type Design,
  SPECIALISED,
  specialisationOf,
  TOWER_KINDS,
} from "../../../../src/games/towers/model/kinds.ts";
import { range } from "../../../worker/rounds.ts";

export const designsAt = (tier: number): Design[] =>
  TOWER_KINDS.map((kind) => ({ kind, tier, branch: 0 }));

export const SPECIALISTS: Design[] = designsAt(SPECIALISED).flatMap((design) => [
  design,
  { ...design, branch: 1 },
]);

export const nameOf = (design: Design) => specialisationOf(design) ?? design.kind;

export function ordersFor({ kind, tier, branch }: Design, cell: number) {
  const upgrades = range(tier - 1, 1).map((from) => commands.upgrade(cell, from, branch));
  return [commands.build(cell, kind), ...upgrades];
}
