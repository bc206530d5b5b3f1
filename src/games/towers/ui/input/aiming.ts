/** Where an ability may be cast. The rules decide, but asking here first keeps a miss armed. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import type { Refusal } from "../../model/commands.ts";
import { centreOf, groundOf, isRoad } from "../../model/ground.ts";
import type { Ability } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { weaponsWithin } from "../reach.ts";

/** Cells from a tap to the middle of the road that a barricade jumps to. */
const BARRICADE_SNAP = 1;

export function radiusOf({ tuning }: TowerSetup, ability: Ability): number {
  return tuning.abilities?.[ability]?.radius ?? 0;
}

export function whyNotReady(hud: TowerHud, seat: number, ability: Ability): Refusal | null {
  if (!hud.hasStarted) return "not-started";
  return hud.players[seat]?.cooldowns[ability] ? "recharging" : null;
}

export function whyNotAt(
  setup: TowerSetup,
  hud: TowerHud,
  ability: Ability,
  cell: number,
): Refusal | null {
  if (ability === "barricade") return isRoad(groundOf(setup.map, cell)) ? null : "needs-road";
  if (ability === "barrage") return null;
  const weapons = weaponsWithin(setup, hud, cell, radiusOf(setup, ability));
  return weapons.length > 0 ? null : "needs-towers";
}

/** The cell that a finger at `point` means. It forgives a barricade that just misses the road. */
export function aimedCell(setup: TowerSetup, ability: Ability, point: Point): number {
  const under = Math.floor(point.y) * setup.map.width + Math.floor(point.x);
  if (ability !== "barricade") return under;
  const road = nearestRoad(setup, point);
  return distance(centreOf(setup.map, road), point) <= BARRICADE_SNAP ? road : under;
}

/** Where aiming starts: on the most towers for a rally, and else on the oldest enemy. */
export function firstAim(
  setup: TowerSetup,
  hud: TowerHud,
  ability: Ability,
  enemies: readonly Point[],
): number {
  const { width, height } = setup.map;
  const [point = { x: width / 2, y: height / 2 }] = enemies;
  if (ability === "barrage" && enemies.length > 0) return aimedCell(setup, ability, point);
  if (ability !== "rally" || hud.towers.length === 0) return nearestRoad(setup, point);
  const radius = radiusOf(setup, ability);
  const cells = hud.towers.map(({ cell }) => cell);
  return cheapest(cells, (cell) => -weaponsWithin(setup, hud, cell, radius).length);
}

function nearestRoad({ map }: TowerSetup, point: Point): number {
  const road = [...map.ground.join("")].flatMap((ground, cell) => (isRoad(ground) ? cell : []));
  return cheapest(road, (cell) => distance(centreOf(map, cell), point));
}

function cheapest(cells: readonly number[], costOf: (cell: number) => number): number {
  const costs = cells.map(costOf);
  return cells[costs.indexOf(Math.min(...costs))] ?? 0;
}
