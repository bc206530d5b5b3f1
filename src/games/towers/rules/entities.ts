/** The state's towers, enemies, shots and zones, as the rows of a snapshot. */

import { ticks } from "../../../shared/time.ts";
import { ENEMY_KINDS, TOWER_KINDS } from "../model/kinds.ts";
import { EntityType, FULL, Status, type TowerEntity, ZONE_KINDS } from "../model/snapshot.ts";
import { enemyOf, tierOf } from "../model/tuning/tuning.ts";
import type { Bullet, Enemy, Headed, Shell, Tower, TowerState, Zone } from "./state.ts";
import { isSprinting } from "./steps/walk-enemies.ts";

export function entitiesOf(state: TowerState): TowerEntity[] {
  return [
    ...state.towers.map((tower) => towerEntity(state, tower)),
    ...state.enemies.map((enemy) => enemyEntity(state, enemy)),
    ...state.bullets.map((bullet) => shotEntity(EntityType.bullet, bullet)),
    ...state.shells.map((shell) => shotEntity(EntityType.shell, shell)),
    ...state.zones.map(zoneEntity),
  ];
}

function blank(type: number, variant: number, { id, x, y, heading }: Headed): TowerEntity {
  return {
    id,
    x: x * FULL,
    y: y * FULL,
    type,
    variant,
    tier: 0,
    branch: 0,
    builder: 0,
    headingX: heading.x * FULL,
    headingY: heading.y * FULL,
    health: 0,
    shield: 0,
    fullHealth: 0,
    fullShield: 0,
    armour: 0,
    status: 0,
    target: 0,
    progress: 0,
    radius: 0,
  };
}

/** Rounded up, so that whatever is left shows. */
function fractionOf(part: number, whole: number): number {
  return whole > 0 ? Math.min(Math.ceil((part * FULL) / whole), FULL) : 0;
}

function towerEntity({ setup }: TowerState, tower: Tower): TowerEntity {
  const entity = blank(EntityType.tower, TOWER_KINDS.indexOf(tower.kind), tower);
  entity.tier = tower.tier;
  entity.branch = tower.branch;
  entity.builder = tower.buyers[0] ?? 0;
  entity.target = tower.target ?? 0;
  entity.progress = fractionOf(tower.held, ticks(tierOf(setup.tuning, tower).ramp?.seconds ?? 0));
  entity.status =
    (tower.jammed > 0 ? Status.jammed : 0) |
    (tower.rallied > 0 ? Status.rallied : 0) |
    (tower.boost ? Status.boosted : 0);
  return entity;
}

function enemyEntity({ setup }: TowerState, enemy: Enemy): TowerEntity {
  const entity = blank(EntityType.enemy, ENEMY_KINDS.indexOf(enemy.kind), enemy);
  const figures = enemyOf(setup.tuning, enemy.kind);
  entity.health = fractionOf(enemy.health, enemy.fullHealth);
  entity.shield = fractionOf(enemy.shield, enemy.fullShield);
  entity.fullHealth = enemy.fullHealth;
  entity.fullShield = enemy.fullShield;
  entity.armour = figures.armour - enemy.cracked;
  entity.status =
    (enemy.chill ? Status.chilled : 0) |
    (enemy.brittle ? Status.brittle : 0) |
    (enemy.ice ? Status.frozen : 0) |
    (enemy.burn ? Status.burning : 0) |
    (enemy.isHidden ? Status.hidden : 0) |
    (isSprinting(enemy, figures) ? Status.sprinting : 0) |
    (enemy.cracked > 0 ? Status.cracked : 0);
  return entity;
}

function shotEntity(type: number, shot: Bullet | Shell): TowerEntity {
  const entity = blank(type, TOWER_KINDS.indexOf(shot.kind), shot);
  entity.tier = shot.tier;
  entity.branch = shot.branch;
  if ("duration" in shot) entity.progress = fractionOf(shot.duration - shot.ticks, shot.duration);
  return entity;
}

function zoneEntity(zone: Zone): TowerEntity {
  const place = { ...zone, heading: { x: 0, y: 1 } };
  const entity = blank(EntityType.zone, ZONE_KINDS.indexOf(zone.kind), place);
  entity.builder = zone.source.buyers[0] ?? 0;
  entity.progress = fractionOf(zone.duration - zone.ticks, zone.duration);
  entity.radius = zone.radius * FULL;
  return entity;
}
