/**
 * Finds the enemy behind a one-shot, and keeps those that have just been killed. A kill names no
 * enemy, so its victim is the nearest of those that left between the last two snapshots.
 */

import type { SpawnPoint } from "../../../main/render/particles.ts";
import { distance, type Point } from "../../../shared/geometry.ts";
import { isBoss } from "../model/kinds.ts";
import { EntityType, FULL, type TowerEntity } from "../model/snapshot.ts";
import { kindOf } from "./enemy-styles.ts";

export interface Wreck {
  enemy: TowerEntity;
  /** In game seconds. */
  born: number;
}

/** Seconds. No wreck is drawn for longer. */
const LONGEST_FALL = 2;
/** The oldest gives way to a new one, unless it is a boss's. */
export const MAX_WRECKS = 16;
/** The furthest that an enemy goes between two snapshots, in entities' units. */
const LONGEST_STEP = FULL;

export class EnemyTracker {
  wrecks: Wreck[] = [];
  private earlier: readonly TowerEntity[] = [];
  private latest: readonly TowerEntity[] = [];
  /** Worked out when first needed, since most snapshots have no kill. */
  private departed?: TowerEntity[];

  /** Call before the snapshot's one-shots start. */
  accept(entities: readonly TowerEntity[], time: number): void {
    this.earlier = this.latest;
    this.latest = entities;
    this.departed = undefined;
    const [oldest] = this.wrecks;
    if (oldest && time - oldest.born > LONGEST_FALL) this.wrecks.shift();
  }

  clear(): void {
    this.wrecks = [];
    this.latest = [];
  }

  /** It may have just been killed. */
  find(id: number): TowerEntity | undefined {
    const matches = (entity: TowerEntity) => entity.id === id && isEnemy(entity);
    return this.latest.find(matches) ?? this.earlier.find(matches);
  }

  /** Makes a wreck of the enemy that was killed at this point of the map, if it was ever seen. */
  addWreck({ x, y, born }: SpawnPoint, isOfBoss: boolean): TowerEntity | undefined {
    const place = { x: x * FULL, y: y * FULL };
    const enemy = this.takeDeparted(place, isOfBoss);
    if (!enemy) return undefined;
    if (this.wrecks.length >= MAX_WRECKS) {
      const oldest = this.wrecks.findIndex((wreck) => !isBoss(kindOf(wreck.enemy)));
      this.wrecks.splice(Math.max(oldest, 0), 1);
    }
    this.wrecks.push({ enemy: { ...enemy, ...place }, born });
    return enemy;
  }

  private takeDeparted(place: Point, isOfBoss: boolean): TowerEntity | undefined {
    if (!this.departed) {
      const remaining = new Set(this.latest.filter(isEnemy).map(({ id }) => id));
      this.departed = this.earlier.filter((one) => isEnemy(one) && !remaining.has(one.id));
    }
    let [nearest, least] = [-1, LONGEST_STEP];
    for (const [index, enemy] of this.departed.entries()) {
      const gap = distance(enemy, place);
      if (gap < least && isBoss(kindOf(enemy)) === isOfBoss) [nearest, least] = [index, gap];
    }
    return nearest < 0 ? undefined : this.departed.splice(nearest, 1)[0];
  }
}

export function isEnemy({ type }: TowerEntity): boolean {
  return type === EntityType.enemy;
}
