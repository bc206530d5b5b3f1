/**
 * At each tile an enemy takes a neighbouring road tile, never the one that it came from, and at a
 * fork it chooses at random. It ignores turnings that lead only to dead ends or other entrances.
 */

import { distance } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import { pick } from "../../../../worker/core/random.ts";
import { centreOfNode, endOfFlight } from "../../model/road.ts";
import type { EnemyTuning } from "../../model/tuning/enemies.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import type { Enemy, Events, TowerState, Zone } from "../state.ts";
import { roadOf, spawnEnemy } from "./spawn-enemy.ts";

/** Enemies stop at one of this many distances from a barricade, this far apart, and so form a crowd. */
const QUEUE = { places: 5, gap: 0.1 };

export function walkEnemies(state: TowerState, events: Events): void {
  const { map, tuning } = state.setup;
  const barricades = state.zones.filter(({ kind }) => kind === "barricade");
  const through: Enemy[] = [];
  state.enemies = state.enemies.filter((enemy) => {
    const figures = enemyOf(tuning, enemy.kind);
    const isWalking = walk(state, enemy, figures, speedOf(enemy, figures, barricades));
    if (isWalking) announceSprint(enemy, figures, events);
    else through.push(enemy);
    return isWalking;
  });
  for (const { kind, to, health, fullHealth, litters } of through) {
    state.hearts = Math.max(state.hearts - 1, 0);
    events.oneShot("leak", centreOfNode(map, to));
    if (!enemyOf(tuning, kind).returns || state.hearts === 0) continue;
    Object.assign(spawnEnemy(state, kind, events), { health, fullHealth, litters });
  }
}

export function isSprinting({ age, chill }: Enemy, { sprint }: EnemyTuning): boolean {
  return sprint !== undefined && !chill && ticksIntoSprint(age, sprint) >= 0;
}

/** A burst comes at the end of each period. Negative before it. */
function ticksIntoSprint(age: number, sprint: NonNullable<EnemyTuning["sprint"]>): number {
  return (age % ticks(sprint.every)) - ticks(sprint.every - sprint.seconds);
}

function announceSprint(enemy: Enemy, { sprint }: EnemyTuning, events: Events): void {
  if (!sprint || enemy.chill || ticksIntoSprint(enemy.age, sprint) !== 0) return;
  events.oneShot("sprint", { x: enemy.x, y: enemy.y, value: enemy.id });
}

function speedOf(enemy: Enemy, figures: EnemyTuning, barricades: readonly Zone[]): number {
  const { speed, flight, steady, sprint } = figures;
  if (enemy.ice || enemy.age < 0) return 0;
  if (barricades.length > 0 && !flight && !steady && isHeld(enemy, barricades)) return 0;
  if (enemy.chill) return speed * (1 - enemy.chill.amount);
  return sprint && isSprinting(enemy, figures) ? speed * sprint.times : speed;
}

/** Only what is heading for a barricade, or standing on it, and not what passes on the next road. */
function isHeld(enemy: Enemy, barricades: readonly Zone[]): boolean {
  const { x, y, heading, id } = enemy;
  return barricades.some((zone) => {
    const ahead = (zone.x - x) * heading.x + (zone.y - y) * heading.y;
    return ahead >= 0 && distance(zone, enemy) <= zone.radius + (id % QUEUE.places) * QUEUE.gap;
  });
}

/** Returns false once it has reached the end. */
function walk(state: TowerState, enemy: Enemy, figures: EnemyTuning, speed: number): boolean {
  const { map } = state.setup;
  enemy.along += speed / TICKS_PER_SECOND;
  if (enemy.along >= enemy.span) {
    const next = nextNode(state, enemy, figures);
    if (next === undefined) return false;
    const [here, there] = [centreOfNode(map, enemy.to), centreOfNode(map, next)];
    const span = distance(here, there);
    enemy.heading = { x: (there.x - here.x) / span, y: (there.y - here.y) / span };
    enemy.from = enemy.to;
    enemy.to = next;
    enemy.along -= enemy.span;
    enemy.span = span;
  }
  const from = centreOfNode(map, enemy.from);
  enemy.x = from.x + enemy.heading.x * enemy.along;
  enemy.y = from.y + enemy.heading.y * enemy.along;
  return true;
}

function nextNode(state: TowerState, enemy: Enemy, { flight }: EnemyTuning): number | undefined {
  const road = roadOf(state, enemy.route);
  if (flight === "direct") {
    return enemy.from === enemy.to ? endOfFlight(state.setup.map, road, enemy.to) : undefined;
  }
  return pick(state.random, road.onward[enemy.to]?.filter((node) => node !== enemy.from) ?? []);
}

/** In cells, by the shortest way. */
export function distanceToEnd(state: TowerState, enemy: Enemy): number {
  return (roadOf(state, enemy.route).toGo[enemy.to] ?? 0) + enemy.span - enemy.along;
}
