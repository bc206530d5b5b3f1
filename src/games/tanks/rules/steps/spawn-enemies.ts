/** An enemy appears on a free spawn when the timer has run out and the field is not full. */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { pick } from "../../../../worker/core/random.ts";
import { centreOf, DOWN, HALF_CELL, UP } from "../../model/geometry.ts";
import type { EnemyKind } from "../../model/level.ts";
import type { TankSetup } from "../../model/setup.ts";
import { nextFireDelay } from "../enemy/fire-enemies.ts";
import { type Enemy, type Events, nextId, type TankState } from "../state.ts";
import { hasRoomAt } from "./driving.ts";

export function spawnEnemies(state: TankState, events: Events): void {
  const { map, players, tuning } = state.setup;
  const most = tuning.spawning.onField + tuning.spawning.extraPerPartner * (players - 1);
  const [kind] = state.reserve;
  if (!kind || state.enemies.length >= most || state.spawnTimer > 0 || state.outcome) return;

  const free = map.enemySpawns.map(centreOf).filter((centre) => hasRoomAt(state, centre));
  const place = pick(state.random, free);
  if (!place) return;

  state.reserve.shift();
  state.spawned++;
  state.spawnTimer = spawnInterval(state.setup);
  state.enemies.push(createEnemy(state, kind, place));
  events.oneShot("enemy-appears", place);
}

function spawnInterval({ level, players, tuning }: TankSetup): number {
  const { interval, lessPerLevel, lessPerPartner, shortest } = tuning.spawning;
  const seconds = interval - lessPerLevel * level - lessPerPartner * (players - 1);
  return ticks(Math.max(seconds, shortest));
}

export function createEnemy(state: TankState, kind: EnemyKind, place: Point): Enemy {
  const { map, tuning } = state.setup;
  return {
    id: nextId(state),
    ...place,
    direction: place.y > map.height * HALF_CELL ? UP : DOWN,
    appearing: ticks(tuning.appearing),
    moving: false,
    kind,
    damage: 0,
    carrier: tuning.bonuses.carriers.includes(state.spawned),
    age: 0,
    leg: 0,
    halt: 0,
    detour: null,
    visits: [],
    fireIn: nextFireDelay(state),
    sinceShot: 0,
    aimed: 0,
    digging: false,
  };
}
