/** The state of a round of Tower Defense. Lengths are cells, and timers are ticks. */

import type { EventSink } from "../../../shared/events.ts";
import { distance, type Point } from "../../../shared/geometry.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Random } from "../../../worker/core/random.ts";
import type { Targeting } from "../model/commands.ts";
import type { EnemyKind, TowerKind } from "../model/level.ts";
import type { Road } from "../model/road.ts";
import type { Tier, TowerSetup } from "../model/setup.ts";
import type { TowerHud, TowerSounds } from "../model/snapshot.ts";

export type Events = EventSink<TowerSounds>;

interface Headed extends Point {
  id: number;
  /** A unit vector. */
  heading: Point;
}

export interface Tower extends Headed {
  cell: number;
  kind: TowerKind;
  tier: number;
  targeting: Targeting;
  spent: number;
  /** The player who paid for each tier, the builder first. */
  buyers: readonly number[];
  /** Fractional, so that any rate of fire is exact. */
  cooldown: number;
  /** The enemy that its turret follows. */
  target: number | null;
}

export interface Enemy extends Headed {
  kind: EnemyKind;
  health: number;
  fullHealth: number;
  /** It walks from the middle of one cell to the middle of the next. */
  from: number;
  to: number;
  along: number;
}

export interface Bullet extends Headed {
  kind: TowerKind;
  tier: number;
  /** Those of its tower, who share the points for a kill. */
  buyers: readonly number[];
  target: number;
  /** Remaining range, in cells. */
  reach: number;
}

export interface TowerState {
  setup: TowerSetup;
  road: Road;
  random: Random;
  tick: number;
  lastId: number;
  money: number;
  hearts: number;
  isPlanning: boolean;
  /** How many waves have started. */
  wave: number;
  /** The enemies still to spawn in this wave, and the ticks to wait after each. */
  arrivals: { kind: EnemyKind; gap: number }[];
  /** Until the next arrival or, when there is none left, the next wave. */
  wait: number;
  arrived: number;
  towers: Tower[];
  /** In order of arrival. */
  enemies: Enemy[];
  bullets: Bullet[];
  kills: Record<EnemyKind, number>;
  /** Coins earned by source, for the score. */
  earned: { kills: number; early: number };
  /** For each player: the coins spent, and the points for the kills of the towers that they bought. */
  accounts: { spent: number; points: number }[];
  refusal: TowerHud["refusal"];
  outcome: Outcome | null;
  ending: number;
}

export function tierOf({ setup }: TowerState, { kind, tier }: Tower | Bullet): Tier {
  const { tiers } = setup.tuning.towers[kind];
  return tiers[tier - 1] ?? tiers[0];
}

export function refundFor({ setup }: TowerState, tower: Tower): number {
  return Math.floor(tower.spent * setup.tuning.refund);
}

export function headFor(mover: Headed, goal: Point): void {
  const length = distance(mover, goal);
  if (length === 0) return;
  mover.heading = { x: (goal.x - mover.x) / length, y: (goal.y - mover.y) / length };
}
