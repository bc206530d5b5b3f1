/** What each one-shot looks like. Lengths are art pixels, and times are seconds. */

import type { Painter } from "../../../main/render/painter.ts";
import { Particles, type SpawnPoint } from "../../../main/render/particles.ts";
import { Shake } from "../../../main/render/shake.ts";
import type { OneShot } from "../../../shared/events.ts";
import type { Biome } from "../model/level.ts";
import type { TankSounds } from "../model/snapshot.ts";
import type { Sprite, TankAtlas } from "./art.ts";
import type { GroundMarks } from "./ground-marks.ts";
import { pixels } from "./pixels.ts";

const DIGIT_PITCH = 4;

export class Effects {
  readonly shake = new Shake();
  /** When each tank, by id, last fired and was last hit. */
  readonly firedAt = new Map<number, number>();
  readonly hitAt = new Map<number, number>();
  alarmAt = Number.NEGATIVE_INFINITY;
  private readonly particles: Particles<Sprite>;

  constructor(
    atlas: TankAtlas,
    private readonly biome: Biome,
    private readonly marks: GroundMarks,
  ) {
    this.particles = new Particles(atlas);
  }

  start(event: OneShot<TankSounds["oneShot"]>, time: number): void {
    const at = { x: pixels(event.x ?? 0), y: pixels(event.y ?? 0), born: time };
    const value = event.value ?? 0;
    switch (event.name) {
      case "fire":
      case "enemy-fire":
        this.firedAt.set(value, time);
        break;
      case "brick":
        this.crumble(at);
        break;
      case "edge":
        this.play("dust", at, 0.25);
        break;
      case "steel":
      case "deflect":
      case "ricochet":
        this.play("spark", at, 0.2);
        break;
      case "cancel":
        this.play("explosion-small", at, 0.22);
        break;
      case "armour":
      case "stun":
        this.hitAt.set(value, time);
        this.particles.scatter(4, 14, { sprite: "debris-metal", ...at, life: 0.4, hop: 5 });
        break;
      case "enemy-destroyed":
        this.explode(at, 1.5);
        this.floatScore(value, at);
        break;
      case "player-destroyed":
        this.explode(at, 3);
        break;
      case "eagle-destroyed":
        for (let blast = 0; blast < 4; blast++) this.explode(near(at, blast * 5, blast * 0.18), 4);
        break;
      case "eagle-alarm":
        this.alarmAt = time;
        break;
      case "bonus-appears":
        this.glitter(at);
        break;
      default:
        // Of the rest, only the picking up of a bonus is worth points.
        if (value > 0) this.glitter(at);
        this.floatScore(value, at);
    }
  }

  clear(): void {
    this.particles.clear();
    this.shake.clear();
    this.firedAt.clear();
    this.hitAt.clear();
    this.alarmAt = Number.NEGATIVE_INFINITY;
  }

  draw(painter: Painter, time: number): void {
    this.particles.draw(painter, time);
  }

  play(sprite: Sprite, at: SpawnPoint, life: number): void {
    this.particles.add({ sprite, ...at, life });
  }

  private crumble(at: SpawnPoint): void {
    const sprite = `debris-${this.biome}` as const;
    this.play("explosion-small", at, 0.25);
    this.particles.scatter(5, 14, { sprite, ...at, life: 0.55, hop: 6 });
    const { x, y } = near(at, 5);
    this.marks.leave(sprite, x, y, 0.55, at.born);
  }

  private explode(at: SpawnPoint, jolt: number): void {
    this.marks.leave("scorch", at.x, at.y, 0.4, at.born);
    for (let puff = 1; puff <= 3; puff++) {
      const from = near(at, 5, 0.2 + puff * 0.12);
      this.particles.add({ sprite: "smoke", ...from, life: 0.9, driftY: -12, opacity: 0.8 });
    }
    this.play("explosion-big", at, 0.55);
    this.particles.scatter(8, 28, { sprite: "debris-metal", ...at, life: 0.8, hop: 12 });
    this.shake.add(jolt, at.born);
  }

  glitter(at: SpawnPoint): void {
    this.particles.scatter(8, 20, { sprite: "sparkle", ...at, life: 0.6 });
  }

  private floatScore(points: number, { x, y, born }: SpawnPoint): void {
    if (points === 0) return;
    const digits = [...String(points)];
    for (const [place, digit] of digits.entries()) {
      this.particles.add({
        sprite: "digit",
        frame: Number(digit),
        x: x + (place - (digits.length - 1) / 2) * DIGIT_PITCH,
        // Low enough to stay on the field as it rises.
        y: Math.max(y, 16),
        born: born + 0.15,
        life: 1.1,
        driftY: -11,
      });
    }
  }
}

/** Up to `spread` away, and `delay` later. */
function near({ x, y, born }: SpawnPoint, spread: number, delay = 0): SpawnPoint {
  const stray = () => (Math.random() * 2 - 1) * spread;
  return { x: x + stray(), y: y + stray(), born: born + delay };
}
