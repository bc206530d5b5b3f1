/**
 * Interpolates between two snapshots. A tick is long enough to see, so damage and death are shown
 * only when the shell arrives. Moments are in ticks: tick 5 runs from moment 4 to moment 5.
 */

import { Interpolator } from "../../../main/render/interpolator.ts";
import { eventTime } from "../../../main/views/one-shots.ts";
import type { DirectionName } from "../../../shared/actions.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { TANK_SIZE } from "../model/level.ts";
import { type LookName, lookOf } from "../model/looks.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { ARENA_ENTITIES, type ArenaEntity, EntityType, Status, UNIT } from "../model/snapshot.ts";
import { facingOf, middleOf } from "./geometry.ts";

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
  /** In the frame before, which a rollback may since have corrected. */
  shown: ArenaEntity;
}

export class Playback {
  moves: readonly TankMove[] = [];
  /** The moments of the two snapshots. */
  start = 0;
  end = 0;
  private readonly motion = new Interpolator<ArenaEntity>({
    unpack: ARENA_ENTITIES.unpack,
    longestSlide: 3 * TANK_SIZE * UNIT,
    isSame: (earlier, later) => !hasSpawned(earlier, later),
  });
  private isLast = false;
  /** When the final tick finished drawing, on the clock passed to `overtime`. */
  private endedAt: number | null = null;
  private readonly struckAt = new Map<number | undefined, number>();

  constructor(private readonly setup: ArenaSetup) {}

  accept(frame: Frame): void {
    const { tick, events, result } = frame;
    const { motion, moves } = this;
    motion.accept(frame);
    this.isLast = Boolean(result);
    if (tick !== this.end || moves.length === 0) {
      this.endedAt = null;
      this.struckAt.clear();
    }
    this.start = motion.earlierTick ?? tick;
    this.end = tick;
    this.moves = this.ofType(EntityType.tank).map((to) => ({
      from: motion.earlierOf(to),
      to,
      shown: moves[to.tank]?.to ?? to,
    }));
    for (const event of events) {
      if (event.kind !== "one-shot" || !["hit", "destroy"].includes(event.name)) continue;
      this.struckAt.set(event.player, eventTime(event));
    }
  }

  forget(): void {
    this.moves = [];
    this.motion.forget();
  }

  /** The tick up to which the picture had already been drawn, if any. */
  get shownTick(): number | undefined {
    return this.motion.earlierTick;
  }

  ofType(type: number): ArenaEntity[] {
    return this.motion.entities.filter((entity) => entity.type === type);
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

  /** Call once per display frame. */
  robotsAt(blend: number): Robot[] {
    const moment = this.momentAt(blend);
    // Tanks are the first entities, in the order of their numbers.
    const places = this.motion.at(blend);
    return this.moves.map(({ from, to }) => {
      const isStruck = moment >= (this.struckAt.get(to.tank) ?? this.start);
      const { tank, status, health, immortal, power, gear } = isStruck ? to : from;
      const middle = middleOf(places[to.tank] ?? to);
      const [look, facing] = [lookOf(this.setup, tank), facingOf(to)];
      return { ...middle, tank, look, facing, status, health, immortal, power, gear };
    });
  }
}

function hasSpawned(from: ArenaEntity, to: ArenaEntity): boolean {
  const isSameLife = from.status === Status.alive && from.deaths === to.deaths;
  return to.status === Status.alive && !isSameLife;
}
