/**
 * The effects that recipes start. Lengths are art pixels and times are game seconds. Common effects
 * are throttled, to keep a crowded field readable and cheap to draw.
 */

import type { SpawnPoint } from "../../../main/render/particles.ts";
import { Shake } from "../../../main/render/shake.ts";
import { EventTimes } from "../../../main/views/event-times.ts";
import type { TowerLevel } from "../model/level.ts";
import type { TowerSounds } from "../model/snapshot.ts";
import type { Context, TowerAtlas } from "./art.ts";
import { Bolts } from "./bolts.ts";
import { type Wave, waveFrame } from "./circles.ts";
import { EnemyTracker } from "./enemy-tracker.ts";
import { CELL_PIXELS, type Layout } from "./layout.ts";
import { MapParticles } from "./map-particles.ts";

type Name = TowerSounds["oneShot"];
export type Recipes = Partial<Record<Name, (at: SpawnPoint, value: number) => void>>;

const DIGIT_PITCH = 4;
/** The minimum seconds between effects. "amount" is a floating coin count; "hit", "shield" and "heal" are per enemy. */
const MIN_INTERVALS = {
  spark: 0.03,
  scrap: 0.07,
  amount: 0.1,
  hit: 0.34,
  shield: 0.34,
  heal: 0.5,
  freeze: 0.04,
  leak: 0.34,
  crater: 0.12,
  toll: 0.4,
};
type Throttled = keyof typeof MIN_INTERVALS;
/** Seconds after which event times are dropped. No animation lasts longer. */
const MEMORY = 5;

export class Effects {
  readonly shake = new Shake();
  /** Keyed by the id of the tower or enemy concerned, or by cell for "work" (building). */
  readonly moments = new EventTimes<Name | "shot" | "work" | Throttled>();
  /** Important effects have their own pool, so that debris cannot evict them. */
  readonly debris: MapParticles;
  readonly important: MapParticles;
  /** Drawn under the towers and enemies. */
  readonly ground: MapParticles;
  /** From towers to enemies, and from enemies to the towers that they jam. */
  readonly lightning = new Bolts();
  readonly jamming = new Bolts();
  readonly enemies = new EnemyTracker();
  private droppedAt = 0;

  constructor(
    private readonly atlas: TowerAtlas,
    readonly field: TowerLevel,
    layouts: readonly Layout[],
  ) {
    this.debris = new MapParticles(atlas, layouts);
    this.important = new MapParticles(atlas, layouts);
    this.ground = new MapParticles(atlas, layouts);
  }

  /** Looks through the event times once a second. */
  dropStale(time: number): void {
    if (Math.abs(time - this.droppedAt) < 1) return;
    this.droppedAt = time;
    this.moments.dropOlder(MEMORY, time);
  }

  clear(): void {
    this.enemies.clear();
    const { shake, moments, debris, important, ground, lightning, jamming } = this;
    for (const part of [shake, moments, debris, important, ground, lightning, jamming])
      part.clear();
  }

  draw(context: Context): void {
    this.debris.draw(context);
    this.important.draw(context);
  }

  /** Returns whether the effect's interval has passed, and if so restarts it. */
  throttle(name: Throttled, { born }: SpawnPoint, subject = 0): boolean {
    const isDue = this.moments.since(name, born, subject) >= MIN_INTERVALS[name];
    if (isDue) this.moments.note(name, born, subject);
    return isDue;
  }

  /** Spreads a ring over the ground, from half of `radius` to all of it, in cells. */
  ripple(at: SpawnPoint, sprite: Wave, radius: number, seconds: number): void {
    const last = waveFrame(this.atlas, sprite, radius * CELL_PIXELS);
    const first = Math.floor(last / 2);
    const step = seconds / (last - first + 1);
    for (let frame = first; frame <= last; frame++) {
      const life = frame === last ? step * 3 : step;
      this.ground.add(at, { sprite, frame, delay: (frame - first) * step, life, opacity: 0.8 });
    }
  }

  floatAmount(at: SpawnPoint, amount: number): void {
    if (amount === 0) return;
    const digits = [...String(amount)];
    const rising = { up: 13, margin: 13, delay: 0.12, life: 0.95, driftY: -9 };
    const left = -(digits.length * DIGIT_PITCH) / 2;
    this.important.add(at, { ...rising, sprite: "small-coin", frame: 0, right: left - 0.5 });
    for (const [place, digit] of digits.entries()) {
      const right = left + 5 + place * DIGIT_PITCH;
      this.important.add(at, { ...rising, sprite: "digit", frame: Number(digit), right });
    }
  }
}
