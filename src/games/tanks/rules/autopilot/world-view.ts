/**
 * The autopilot's view of a snapshot. Speeds are units a tick: a tank's comes from the tuning
 * table, and a bullet's is measured between ticks.
 */

import type { Point } from "../../../../shared/geometry.ts";
import type { Snapshot, Terrain } from "../../../../shared/snapshot.ts";
import { centreOf, type Direction } from "../../model/geometry.ts";
import { ENEMY_KINDS } from "../../model/level.ts";
import type { TankSetup, Tuning } from "../../model/setup.ts";
import {
  EntityType,
  Flag,
  NO_PLAYER,
  TANK_ENTITIES,
  type TankEntity,
  type TankHud,
} from "../../model/snapshot.ts";
import { manhattanDistance } from "../steps/lanes.ts";
import { unitsPerTick } from "../units.ts";

export interface SeenTank extends Point {
  id: number;
  direction: Direction;
  flags: number;
  speed: number;
  bulletSpeed: number;
  /** How many bullets it may have in flight. */
  bullets: number;
  hitsLeft: number;
}

export interface SeenBullet extends Point {
  id: number;
  /** Eighths of a turn, clockwise from up. */
  heading: number;
  speed: number;
  player: number;
}

export interface SeenPartner extends SeenTank {
  player: number;
  /** Ticks since it last drove or had a bullet in flight. */
  idle: number;
}

/** What driving, aiming and dodging need, in any mode. */
export interface FieldView {
  setup: { tuning: Pick<Tuning, "tiers" | "reload" | "iceFriction"> };
  player: number;
  terrain: Terrain;
  self: SeenTank;
  partners: SeenPartner[];
  enemies: SeenTank[];
  /** The enemies and the partners. */
  others: SeenTank[];
  bullets: SeenBullet[];
  bonuses: TankEntity[];
}

export interface DefenceView extends FieldView {
  eagle: Point;
}

export interface WorldView extends DefenceView {
  setup: TankSetup;
}

/** Null while the player has no tank to steer. `before` is the previous tick's result. */
export function perceive(
  setup: TankSetup,
  player: number,
  snapshot: Snapshot<TankHud>,
  before: WorldView | null,
): WorldView | null {
  const entities = TANK_ENTITIES.unpack(snapshot.entities);
  const ofType = (type: number) => entities.filter((entity) => entity.type === type);
  const players = ofType(EntityType.player);
  const own = players.find((entity) => entity.player === player);
  if (!own || own.flags & Flag.appearing) return null;
  const partners = players
    .filter((entity) => entity !== own)
    .map((entity) => seePartner(setup, entity, entities, before));
  const enemies = ofType(EntityType.enemy).map((entity) => seeEnemy(setup, entity));
  return {
    setup,
    player,
    terrain: snapshot.terrain,
    eagle: centreOf(setup.map.eagle),
    self: seePlayer(setup, own),
    partners,
    enemies,
    others: [...enemies, ...partners],
    bullets: ofType(EntityType.bullet).map((entity) => seeBullet(setup, entity, before)),
    bonuses: ofType(EntityType.bonus),
  };
}

export function seePartner(
  setup: FieldView["setup"],
  tank: TankEntity,
  entities: TankEntity[],
  before: FieldView | null,
): SeenPartner {
  const isBusy = entities.some(
    ({ player, type, flags }) =>
      player === tank.player && (type === EntityType.bullet || flags & Flag.moving),
  );
  const last = before?.partners.find(({ player }) => player === tank.player);
  const idle = isBusy ? 0 : (last?.idle ?? 0) + 1;
  return { ...seePlayer(setup, tank), player: tank.player, idle };
}

export function seePlayer({ tuning }: FieldView["setup"], entity: TankEntity): SeenTank {
  const tier = tuning.tiers[entity.variant - 1] ?? tuning.tiers[0];
  return seeTank(entity, tier.speed, tier.bulletSpeed, tier.bullets, tier.survivesHit ? 2 : 1);
}

function seeEnemy({ tuning }: TankSetup, entity: TankEntity): SeenTank {
  const { speed, bulletSpeed, hits } = tuning.enemies[ENEMY_KINDS[entity.variant] ?? "basic"];
  return seeTank(entity, speed * tuning.enemySpeedFactor, bulletSpeed, 1, hits - entity.damage);
}

function seeTank(
  { id, x, y, facing, flags }: TankEntity,
  speed: number,
  bulletSpeed: number,
  bullets: number,
  hitsLeft: number,
): SeenTank {
  return {
    id,
    x,
    y,
    direction: facing as Direction,
    flags,
    speed: unitsPerTick(speed),
    bulletSpeed: unitsPerTick(bulletSpeed),
    bullets,
    hitsLeft,
  };
}

function seeBullet(setup: TankSetup, entity: TankEntity, before: WorldView | null): SeenBullet {
  const { id, x, y, facing: heading, player } = entity;
  const last = before?.bullets.find((bullet) => bullet.id === id);
  if (!last) return { id, x, y, heading, player, speed: fastestBullet(setup, player) };
  const speed = heading & 1 ? last.speed : manhattanDistance(entity, last);
  return { id, x, y, heading, player, speed: Math.max(speed, 1) };
}

function fastestBullet({ tuning }: TankSetup, player: number): number {
  const guns = player === NO_PLAYER ? Object.values(tuning.enemies) : tuning.tiers;
  return unitsPerTick(Math.max(...guns.map((gun) => gun.bulletSpeed)));
}

export function hasBulletLeft({ self, bullets, player }: FieldView): boolean {
  return bullets.filter((bullet) => bullet.player === player).length < self.bullets;
}

/** Whether a timed state, such as a shield or a freeze, is on and not about to run out. */
export function hasLastingFlag(tank: SeenTank, flag: number): boolean {
  return (tank.flags & (flag | Flag.expiring)) === flag;
}
