/** Particles and screen shake for one-shots. Lengths are pixels, and times are seconds. */

import { Particles, type SpawnPoint } from "../../../main/render/particles.ts";
import { Shake } from "../../../main/render/shake.ts";
import { EventTimes } from "../../../main/views/event-times.ts";
import type { OneShot } from "../../../shared/events.ts";
import { MONSTER_KINDS, TILE } from "../model/level.ts";
import type { WoodsSounds } from "../model/snapshot.ts";
import type { Sprite, WoodsAtlas } from "./art.ts";
import type { Theme } from "./context.ts";
import { Open, VARIANTS } from "./tile-shapes.ts";

export type WoodsShot = OneShot<WoodsSounds["oneShot"]>;

const above = (at: SpawnPoint, height: number): SpawnPoint => ({ ...at, y: at.y - height });

export class Effects {
  readonly shake = new Shake();
  readonly moments = new EventTimes();
  readonly particles: Particles<Sprite>;

  constructor(
    atlas: WoodsAtlas,
    private readonly theme: Theme,
  ) {
    this.particles = new Particles(atlas);
  }

  /** One-shots without a case are only timestamped, for the entities' own animations. */
  start({ name, x = 0, y = 0, player, value = 0 }: WoodsShot, born: number): void {
    const at = { x, y, born };
    this.moments.note(name, born, player);
    switch (name) {
      case "jump":
      case "hop":
      case "slide":
        this.raiseDust(at, 6);
        break;
      case "land":
        this.raiseDust(at, 12);
        break;
      case "bounce":
        this.glitter(at, 6, 18);
        break;
      case "firefly":
        this.glitter(at, 5, 13);
        break;
      case "star":
        this.play("hit", at, 0.25);
        this.glitter(at, 12, 32);
        this.particles.add({ sprite: "star", ...at, frame: 0, life: 0.6, driftY: -30 });
        break;
      case "checkpoint":
        this.glitter(above(at, 19), 12, 28);
        break;
      case "door":
        for (const delay of [0, 0.35, 0.7])
          this.glitter({ x, y: y - 22, born: born + delay }, 12, 44);
        break;
      case "door-shut":
        this.raiseDust(at, 20);
        this.shake.add(1.5, born);
        break;
      case "spikes":
        this.raiseDust({ ...at, y: y + 2 }, 7);
        break;
      case "crumble":
        this.crumble(above(at, TILE / 2));
        break;
      case "bramble":
        this.burst("bramble-bit", above(at, TILE / 2));
        break;
      case "knock-out":
        this.knockOut(above(at, 8), MONSTER_KINDS[value] === "bat" ? "bat-out" : "beetle-out");
        break;
      case "clink":
        this.play("sparkle", at, 0.2);
        this.particles.add({ sprite: "acorn", ...at, frame: 1, life: 0.4, hop: 10, fall: 12 });
        break;
      case "hurt":
        this.play("hit", above(at, 10), 0.25);
        this.shake.add(3, born);
        break;
      case "fall":
        this.particles.scatter(9, 22, { sprite: "leaf", ...above(at, 28), life: 0.9, hop: 36 });
        this.shake.add(2, born);
        break;
      case "called":
      case "rejoin":
        this.play("poof", above(at, 10), 0.35);
        break;
    }
  }

  /** A puff that is left behind by running, skidding or sliding feet. */
  scuff(at: SpawnPoint): void {
    this.particles.add({ sprite: "dust", ...above(at, 3), life: 0.28, driftY: -3, opacity: 0.6 });
  }

  play(sprite: Sprite, at: SpawnPoint, life: number): void {
    this.particles.add({ sprite, ...at, life });
  }

  glitter(at: SpawnPoint, count: number, reach: number): void {
    this.particles.scatter(count, reach, { sprite: "sparkle", ...at, life: 0.6 });
  }

  clear(): void {
    this.particles.clear();
    this.shake.clear();
    this.moments.clear();
  }

  private raiseDust(at: SpawnPoint, reach: number): void {
    for (const driftX of [-reach, reach]) {
      this.particles.add({ sprite: "dust", ...above(at, 3), life: 0.3, driftX, opacity: 0.85 });
    }
  }

  private burst(sprite: Sprite, at: SpawnPoint): void {
    this.play("poof", at, 0.3);
    this.particles.scatter(5, 20, { sprite, ...at, life: 0.7, hop: 10, fall: 26 });
  }

  private crumble(at: SpawnPoint): void {
    const loose = Open.left | Open.right | Open.above | Open.below;
    const frame = (loose + Math.random()) * VARIANTS;
    const fall = 130 + 90 * Math.random();
    const driftX = 8 * (Math.random() - 0.5);
    this.particles.add({ sprite: `earth-${this.theme}`, ...at, frame, life: 0.7, fall, driftX });
    if (Math.random() < 0.25) this.scuff(at);
    this.shake.add(2, at.born);
  }

  private knockOut(at: SpawnPoint, sprite: Sprite): void {
    this.particles.add({ sprite, ...at, frame: 0, life: 0.8, hop: 34, fall: 60 });
    this.play("hit", at, 0.22);
    this.shake.add(1, at.born);
  }
}
