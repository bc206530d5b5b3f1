/** The Orchard's autopilot seeks the nearest orange. */

import type { ActionList, DirectionName } from "../../../../shared/actions.ts";
import type { Snapshot, Terrain } from "../../../../shared/snapshot.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { chance, type Random, shuffled } from "../../../../worker/core/random.ts";
import { beside, indexOf, type Spot, spotsOf } from "../../model/cells.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import { Food, MUNCHER_ENTITIES, type MuncherHud } from "../../model/snapshot.ts";
import { minBy, spotOf } from "../motion.ts";
import type { Skill } from "./skills.ts";

/** This tie-break gives a perfect round alone. */
const PREFERENCE: readonly DirectionName[] = ["right", "down", "left", "up"];

export function createOrchardAutopilot(
  { map, players }: MuncherSetup,
  player: number,
  { drifts }: Skill,
  random: Random,
): Autopilot<MuncherHud> {
  const { ground } = map;
  const spots = spotsOf(ground);
  const isRace = players > 1;
  // A racer keeps one tie-break, and so sweeps in lines as a person would.
  const preference = isRace ? shuffled(random, PREFERENCE) : PREFERENCE;
  let plan: { step: number; actions: ActionList } | null = null;

  function steer({ entities, terrain }: Snapshot<MuncherHud>): ActionList {
    const discs = MUNCHER_ENTITIES.unpack(entities).map(spotOf);
    const here = discs[player];
    if (!here || (isRace && chance(random, drifts))) return [];
    // The orange under a disc is eaten on the next step, so ignore it.
    const taken = discs.map((disc) => indexOf(ground, disc));
    const oranges = spots.filter(
      (_, cell) => terrain.cells[cell] !== Food.none && !taken.includes(cell),
    );
    const way = minBy(preference, (direction) => {
      const next = beside(ground, here, direction);
      return Math.min(...oranges.map((orange) => stepsBetween(terrain, next, orange)));
    });
    return way ? [way] : [];
  }

  return {
    act(snapshot) {
      const step = snapshot.hud.steps;
      if (plan?.step !== step) plan = { step, actions: steer(snapshot) };
      return plan.actions;
    },
  };
}

function stepsBetween({ columns, rows }: Terrain, one: Spot, other: Spot): number {
  const [across, down] = [Math.abs(one.column - other.column), Math.abs(one.row - other.row)];
  return Math.min(across, columns - across) + Math.min(down, rows - down);
}
