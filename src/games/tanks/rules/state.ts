/** The state of a round of Tank Battle. Timers hold the ticks that are left. */

import type { EventSink } from "../../../shared/events.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import type { Random } from "../../../worker/core/random.ts";
import type { Direction } from "../model/geometry.ts";
import type { EnemyKind } from "../model/level.ts";
import type { TankSetup, Tuning } from "../model/setup.ts";
import type { BonusKind, Tally, TankHud, TankSounds } from "../model/snapshot.ts";

export type Events = EventSink<TankSounds>;

export interface Tank extends Point {
  id: number;
  direction: Direction;
  appearing: number;
  /** Whether it moved this tick. */
  moving: boolean;
}

export interface PlayerTank extends Tank {
  shield: number;
  stun: number;
  reload: number;
  /** The speed, in units a tick, with which it would slide on ice. */
  momentum: number;
  sliding: boolean;
}

/** A player, in any mode. */
export interface Driver {
  index: number;
  /** Null between lives, and when out. */
  tank: PlayerTank | null;
  tier: number;
  respawn: number;
}

export interface Player extends Driver, Tally {
  /** Counts the tank in play. */
  lives: number;
  deaths: number;
  /** Whether fire was held last tick: borrowing a life takes a fresh press. */
  heldFire: boolean;
}

/** Following a wall that stands in the way of `heading`. */
export interface Detour {
  heading: Direction;
  /** 1 if it turned right to go round, -1 if left. */
  side: 1 | -1;
  /** Quarter turns away from the heading, all told. */
  turns: number;
}

/** A lane crossing that an enemy has visited and not yet left behind. */
interface Visit extends Point {
  /** The enemy's age on arrival. */
  since: number;
}

export interface Enemy extends Tank {
  kind: EnemyKind;
  damage: number;
  carrier: boolean;
  /** Ticks of activity, which decide its phase. */
  age: number;
  /** Units left to the next lane crossing, where it chooses again. */
  leg: number;
  halt: number;
  detour: Detour | null;
  /** Oldest first. */
  visits: Visit[];
  fireIn: number;
  sinceShot: number;
  /** Ticks for which a target has been in line. */
  aimed: number;
  /** It has stopped to shoot the brick in its way. */
  digging: boolean;
}

export interface Bullet extends Point {
  id: number;
  /** Eighths of a turn, clockwise from up. */
  heading: number;
  speed: number;
  /** Where it left the gun. */
  from: Point;
  /** The tank that fired it, and that tank's player or NO_PLAYER. */
  shooter: number;
  player: number;
  /** The tank from which it ricocheted. */
  glancedOff: number | null;
  spent: boolean;
}

export interface Bonus extends Point {
  id: number;
  kind: BonusKind;
  left: number;
}

/** What driving and shooting need, in any mode. */
export interface Battle {
  setup: { tuning: Pick<Tuning, "tiers" | "reload" | "iceFriction" | "ricochetChance"> };
  random: Random;
  tick: number;
  lastId: number;
  terrain: Terrain;
  players: Driver[];
  enemies?: Tank[];
  bullets: Bullet[];
  bonuses: Bonus[];
}

export interface TankState extends Battle {
  setup: TankSetup;
  players: Player[];
  enemies: Enemy[];
  /** Enemies still to come, in order. */
  reserve: EnemyKind[];
  spawned: number;
  spawnTimer: number;
  pickup: TankHud["pickup"];
  freeze: number;
  shovel: number;
  eagleStands: boolean;
  isOwnGoal: boolean;
  fortWasHit: boolean;
  outcome: Outcome | null;
  /** Runs from the deciding moment to the result. */
  ending: number;
}

export function nextId(state: Battle): number {
  return ++state.lastId;
}

export function playerTanks(state: Battle): PlayerTank[] {
  const tanks: PlayerTank[] = [];
  for (const { tank } of state.players) if (tank) tanks.push(tank);
  return tanks;
}

export function allTanks(state: Battle): Tank[] {
  const tanks: Tank[] = playerTanks(state);
  for (const enemy of state.enemies ?? []) tanks.push(enemy);
  return tanks;
}

export function isActive<Kind extends Tank>(tank: Kind | null): tank is Kind {
  return tank?.appearing === 0;
}

export function tierOf({ setup }: Battle, player: Driver): Tuning["tiers"][number] {
  return setup.tuning.tiers[player.tier - 1] ?? setup.tuning.tiers[0];
}

export function pointsOf(player: Player): number {
  return player.killPoints + player.bonusPoints;
}

/** This round's points on top of those carried in. */
export function totalScoreOf({ setup }: TankState, player: Player): number {
  return (setup.carry[player.index]?.score ?? 0) + pointsOf(player);
}
