/**
 * Turns one-shots into effects. Lengths are art pixels and times are game seconds. Common effects
 * are throttled, to keep a crowded field readable and cheap to draw.
 */

import type { SpawnPoint } from "../../../main/render/particles.ts";
import { Shake } from "../../../main/render/shake.ts";
import { EventTimes } from "../../../main/views/event-times.ts";
import type { OneShot } from "../../../shared/events.ts";
import { cellsHolding, centreOf, type Field, Ground } from "../model/road.ts";
import type { TowerSounds } from "../model/snapshot.ts";
import type { Context, TowerAtlas } from "./art.ts";
import { cellAt, type Layout } from "./layout.ts";
import { MapParticles } from "./map-particles.ts";

type Name = TowerSounds["oneShot"];

const DIGIT_PITCH = 4;
/** The minimum seconds between effects. "amount" is a floating coin count; "hit" is per enemy. */
const MIN_INTERVALS = { spark: 0.03, scrap: 0.07, amount: 0.1, hit: 0.34, leak: 0.34 };
type Throttled = keyof typeof MIN_INTERVALS;
/** Seconds after which event times are dropped. No animation lasts longer. */
const MEMORY = 5;

export class Effects {
  readonly shake = new Shake();
  /** Keyed by tower id for "shot", enemy id for "hit", and cell for "work" (building). */
  readonly moments = new EventTimes<"shot" | "work" | Throttled>();
  /** Important effects have their own pool, so that debris cannot evict them. */
  private readonly debris: MapParticles;
  private readonly important: MapParticles;
  private droppedAt = 0;

  constructor(
    atlas: TowerAtlas,
    private readonly field: Field,
    layouts: readonly Layout[],
  ) {
    this.debris = new MapParticles(atlas, layouts);
    this.important = new MapParticles(atlas, layouts);
  }

  start({ name, x = 0, y = 0, value = 0 }: OneShot<Name>, born: number): void {
    this.recipes[name]?.({ x, y, born }, value);
  }

  /** Looks through the event times once a second. */
  dropStale(time: number): void {
    if (Math.abs(time - this.droppedAt) < 1) return;
    this.droppedAt = time;
    this.moments.dropOlder(MEMORY, time);
  }

  clear(): void {
    const { shake, moments, debris, important } = this;
    for (const part of [shake, moments, debris, important]) part.clear();
  }

  draw(context: Context): void {
    this.debris.draw(context);
    this.important.draw(context);
  }

  private readonly recipes: Partial<Record<Name, (at: SpawnPoint, value: number) => void>> = {
    cannon: (at, id) => this.moments.note("shot", at.born, id),
    sniper: (at, id) => this.moments.note("shot", at.born, id),
    gun: (at, id) => this.moments.note("shot", at.born, id),
    hit: (at, id) => {
      this.throttle("hit", at, id);
      if (this.throttle("spark", at)) this.debris.add(at, { sprite: "spark", up: 4, life: 0.16 });
    },
    armour: (at) => {
      if (this.throttle("spark", at)) this.debris.add(at, { sprite: "clink", up: 4, life: 0.2 });
    },
    kill: (at, pay) => {
      this.debris.add(at, { sprite: "burst", up: 3, life: 0.38 });
      if (this.throttle("scrap", at)) {
        this.debris.add(at, { sprite: "pop", up: 3, life: 0.1 });
        this.debris.scatter(at, 5, 15, { sprite: "scrap", life: 0.75, hop: 12 });
      }
      if (this.throttle("amount", at)) this.floatAmount(at, pay);
    },
    "boss-down": (at, pay) => {
      for (const [index, right] of [0, -9, 10, 0].entries()) {
        const [up, delay] = [4 + index * 3, index * 0.13];
        this.important.add(at, { sprite: "blast", right, up, delay, life: 0.6 });
      }
      this.important.scatter(at, 16, 40, { sprite: "scrap", life: 1.3, hop: 26 });
      this.important.scatter(at, 8, 26, { sprite: "coin", life: 1.3, hop: 22, delay: 0.3 });
      this.floatAmount({ ...at, born: at.born + 0.5 }, pay);
      this.shake.add(4, at.born);
    },
    build: (at) => {
      this.raise(at);
      this.important.add(at, { sprite: "dust", up: -5, life: 0.45 });
    },
    upgrade: (at) => {
      this.raise(at);
      this.important.add(at, { sprite: "ring", up: -4, life: 0.45, driftY: -14 });
      this.important.scatter(at, 7, 21, { sprite: "sparkle", up: 5, life: 0.9, fall: -8 });
    },
    sell: (at, refund) => {
      this.important.add(at, { sprite: "dust", up: -2, life: 0.45 });
      this.important.scatter(at, 6, 14, { sprite: "rubble", life: 0.6, hop: 9 });
      this.floatAmount(at, refund);
    },
    retarget: (at) => this.important.add(at, { sprite: "ring", up: 2, life: 0.3 }),
    early: (at, bonus) => this.floatAmount(at, bonus),
    wave: ({ born }) => {
      for (const gate of this.spawnPointsAt(Ground.entrance, born)) this.raiseAlarm(gate);
    },
    boss: (at) => {
      this.raiseAlarm(at);
      this.important.add(at, { sprite: "dust", up: -5, life: 0.6 });
      this.shake.add(3, at.born);
    },
    leak: (at) => {
      this.throttle("leak", at);
      this.important.scatter(at, 6, 18, { sprite: "rubble", up: 4, life: 0.7, hop: 12 });
      this.important.add(at, { sprite: "broken-heart", frame: 0, up: 14, life: 1.2, driftY: -14 });
      this.shake.add(2.5, at.born);
    },
    won: ({ born }) => {
      for (const castle of this.spawnPointsAt(Ground.end, born)) {
        for (const delay of [0, 0.35, 0.7]) {
          this.important.scatter(castle, 18, 44, {
            sprite: "confetti",
            up: 18,
            life: 1.5,
            hop: 30,
            delay,
          });
        }
      }
    },
    lost: ({ born }) => {
      for (const castle of this.spawnPointsAt(Ground.end, born)) {
        this.important.add(castle, { sprite: "blast", up: 6, life: 0.7 });
      }
      this.shake.add(4, born);
    },
  };

  /** Returns whether the effect's interval has passed, and if so restarts it. */
  private throttle(name: Throttled, { born }: SpawnPoint, subject = 0): boolean {
    const isDue = this.moments.since(name, born, subject) >= MIN_INTERVALS[name];
    if (isDue) this.moments.note(name, born, subject);
    return isDue;
  }

  private spawnPointsAt(ground: string, born: number): SpawnPoint[] {
    const { field } = this;
    return cellsHolding(field, ground).map((cell) => ({ ...centreOf(field, cell), born }));
  }

  private raise(at: SpawnPoint): void {
    this.moments.note("work", at.born, cellAt(this.field, at.x, at.y));
  }

  private raiseAlarm(at: SpawnPoint): void {
    for (const delay of [0, 0.3])
      this.important.add(at, { sprite: "alarm", up: -3, life: 0.45, delay });
  }

  private floatAmount(at: SpawnPoint, amount: number): void {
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
