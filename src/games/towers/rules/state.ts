/** The state of a round of Tower Defense. Lengths are cells, and timers are ticks. */

import type { EventSink } from "../../../shared/events.ts";
import { magnitude, type Point } from "../../../shared/geometry.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Random } from "../../../worker/core/random.ts";
import type { BuiltTower, Checkpoint, Ledger } from "../model/checkpoint.ts";
import type { Ability, Design, EnemyKind } from "../model/kinds.ts";
import type { Routes } from "../model/road.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud, TowerSounds, ZoneKind } from "../model/snapshot.ts";

export type Events = EventSink<TowerSounds>;

export interface Headed extends Point {
  id: number;
  /** A unit vector. */
  heading: Point;
}

/** Who is owed the credit for some harm. It outlives a tower that is sold. */
export interface Source {
  /** The players who share the points for a kill. */
  buyers: readonly number[];
  /** An index into the ledger's reports, or null for a barrage. */
  report: number | null;
  /** The beacon that speeds the tower up: its report, and the fraction that it adds. */
  boost: { report: number; rate: number } | null;
}

export interface Tower extends Headed, BuiltTower {
  report: number;
  /** These two allow for the beacons in reach. */
  boost: Source["boost"];
  range: number;
  /** Fractional, so that any rate of fire is exact. */
  cooldown: number;
  /** The enemy that its turret follows, and for how long a beam has been on it. */
  target: number | null;
  held: number;
  jammed: number;
  rallied: number;
}

/** Something that wears off. */
export interface Effect {
  amount: number;
  ticks: number;
  source: Source;
}

export interface Enemy extends Headed {
  kind: EnemyKind;
  health: number;
  fullHealth: number;
  shield: number;
  fullShield: number;
  /** The armour that it has lost. */
  cracked: number;
  /** It walks from the middle of one node of its route to the middle of the next. */
  route: number;
  from: number;
  to: number;
  along: number;
  /** The length of that step, which is 1 except in a flight off the road. */
  span: number;
  /** Negative while one of a litter waits its turn to run out. */
  age: number;
  sinceHit: number;
  litters: number;
  /** From its kind, since every enemy is asked on every tick. */
  isStealthy: boolean;
  isHidden: boolean;
  chill: Effect | null;
  brittle: Effect | null;
  burn: Effect | null;
  ice: Effect | null;
  /** Until it can be frozen again. */
  thawing: number;
}

interface Shot extends Headed, Design {
  source: Source;
  target: number | null;
}

export interface Bullet extends Shot {
  /** Remaining range, in cells. */
  reach: number;
  /** The enemies that it has passed through. */
  pierced: number[];
}

export interface Shell extends Shot {
  /** Where its target was last seen. */
  aim: Point;
  ticks: number;
  duration: number;
}

export interface Zone extends Point {
  id: number;
  kind: ZoneKind;
  radius: number;
  /** A barrage's in all, and a fire's in a second. */
  damage: number;
  ticks: number;
  duration: number;
  source: Source;
}

export interface TowerState {
  setup: TowerSetup;
  routes: Routes;
  random: Random;
  tick: number;
  lastId: number;
  money: number;
  hearts: number;
  hasStarted: boolean;
  isPlanning: boolean;
  /** How many waves have started. */
  wave: number;
  /** The enemies still to spawn in this wave, and the ticks to wait after each. */
  arrivals: { kind: EnemyKind; gap: number }[];
  /** Until the next arrival or, when there is none left, the next wave. */
  wait: number;
  arrived: number;
  towers: Tower[];
  cleared: number[];
  /** In order of arrival. */
  enemies: Enemy[];
  bullets: Bullet[];
  shells: Shell[];
  zones: Zone[];
  /** By player. */
  cooldowns: Record<Ability, number>[];
  ledger: Ledger;
  /** As the latest wave began. */
  checkpoint: Checkpoint | null;
  refusal: TowerHud["refusal"];
  outcome: Outcome | null;
  ending: number;
}

export function headFor(mover: Headed, goal: Point): void {
  const across = goal.x - mover.x;
  const down = goal.y - mover.y;
  const length = magnitude(across, down);
  if (length > 0) mover.heading = { x: across / length, y: down / length };
}
