/**
 * Interpolates between two snapshots. A tick is long enough to see, so damage and death are shown
 * only when the shell arrives. Moments are in ticks: tick 5 runs from moment 4 to moment 5.
 */

import { eventTime } from "../../../main/views/one-shots.ts";
import type { DirectionName } from "../../../shared/actions.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { type LookName, lookOf } from "../model/looks.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { ARENA_ENTITIES, type ArenaEntity, EntityType, Status } from "../model/snapshot.ts";
import { between, facingOf, middleOf } from "./geometry.ts";

/** A tank as it is seen. Its position is its middle, in the picture. */
export interface Robot extends Point {
  tank: number;
  look: LookName;
  facing: DirectionName;
  status: number;
  health: number;
  immortal: number;
  power: number;
  gear: number;
}

/** One tank in the previous snapshot and in the latest. */
export interface TankMove {
  from: ArenaEntity;
  to: ArenaEntity;
}

export class Playback {
  entities: readonly ArenaEntity[] = [];
  moves: readonly TankMove[] = [];
  /** The moments of the two snapshots. */
  start = 0;
  end = 0;
  private isLast = false;
  /** When the final tick finished drawing, on the clock passed to `overtime`. */
  private endedAt: number | null = null;
  private readonly struckAt = new Map<number | undefined, number>();

  constructor(private readonly setup: ArenaSetup) {}

  accept({ tick, entities, events, result }: Frame): void {
    this.isLast = Boolean(result);
    this.endedAt = null;
    const earlier = this.moves;
    this.start = earlier.length > 0 ? this.end : tick;
    this.end = tick;
    this.entities = ARENA_ENTITIES.unpack(entities);
    this.moves = this.ofType(EntityType.tank).map((to) => {
      const from = earlier[to.tank]?.to ?? to;
      const hasSpawned = to.status === Status.alive && !isSameLife(from, to);
      return { from: hasSpawned ? to : from, to };
    });
    this.struckAt.clear();
    for (const event of events) {
      if (event.kind !== "one-shot" || !["hit", "destroy"].includes(event.name)) continue;
      this.struckAt.set(event.player, eventTime(event));
    }
  }

  forget(): void {
    this.moves = [];
  }

  ofType(type: number): ArenaEntity[] {
    return this.entities.filter((entity) => entity.type === type);
  }

  momentAt(blend: number): number {
    return this.start + (this.end - this.start) * blend;
  }

  /** Seconds since the final tick was drawn, so that effects keep playing after the match. */
  overtime(blend: number, now: number): number {
    if (!this.isLast || blend < 1) return 0;
    this.endedAt ??= now;
    return now - this.endedAt;
  }

  robotsAt(blend: number): Robot[] {
    const moment = this.momentAt(blend);
    return this.moves.map(({ from, to }) => {
      const isStruck = moment >= (this.struckAt.get(to.tank) ?? this.start);
      const { tank, status, health, immortal, power, gear } = isStruck ? to : from;
      const middle = between(middleOf(from), middleOf(to), blend);
      const [look, facing] = [lookOf(this.setup, tank), facingOf(to)];
      return { ...middle, tank, look, facing, status, health, immortal, power, gear };
    });
  }
}

function isSameLife(from: ArenaEntity, to: ArenaEntity): boolean {
  return from.status === Status.alive && from.deaths === to.deaths;
}
