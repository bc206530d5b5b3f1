/** What each one-shot looks like. Lengths are art pixels, and times are seconds. */

import type { Painter } from "../../../main/render/painter.ts";
import { Particles, type SpawnPoint } from "../../../main/render/particles.ts";
import { Shake } from "../../../main/render/shake.ts";
import type { OneShot } from "../../../shared/events.ts";
import type { Point } from "../../../shared/geometry.ts";
import { lookOf } from "../model/looks.ts";
import type { ArenaSetup } from "../model/setup.ts";
import type { ArenaSounds } from "../model/snapshot.ts";
import type { ArenaAtlas, Sprite } from "./art.ts";
import type { FloorMarks } from "./floor-marks.ts";
import { inScene } from "./geometry.ts";

type Name = ArenaSounds["oneShot"];

/** How long a disqualified robot crackles before it burns out. */
export const SHORT_CIRCUIT_SECONDS = 1.2;
const THROW = 28;
const JOLT = 2;
const CHEERING = 1.6;
const CHEERED: readonly Name[] = ["destroy", "checkpoint", "power-take", "won"];

export class Effects {
  readonly shake = new Shake();
  /** Drawn under the robots. */
  readonly dust: Particles<Sprite>;
  private readonly particles: Particles<Sprite>;
  /** When each one-shot last happened to each tank. */
  private readonly latest = new Map<string, number>();
  /** When the blasts that have yet to shake the picture go off. */
  private blasts: number[] = [];
  private cheersUntil = 0;

  constructor(
    atlas: ArenaAtlas,
    private readonly marks: FloorMarks,
    private readonly setup: ArenaSetup,
  ) {
    this.particles = new Particles(atlas);
    this.dust = new Particles(atlas);
  }

  start({ name, x = 0, y = 0, player: tank = 0 }: OneShot<Name>, born: number): void {
    const at = { ...inScene({ x, y }), born };
    this.latest.set(`${name === "power-fire" ? "fire" : name} ${tank}`, born);
    if (CHEERED.includes(name)) this.cheersUntil = born + CHEERING;
    switch (name) {
      case "spawn":
        this.play("ripple", at, 0.5);
        this.play("beam", { ...at, y: at.y - 15 }, 0.5);
        break;
      case "nitro":
      case "skid":
        this.dust.scatter(3, 16, { sprite: "smoke", ...at, life: 0.6, opacity: 0.5 });
        break;
      case "bump":
        this.particles.scatter(6, 20, { sprite: "ember", ...at, life: 0.4, hop: 4 });
        break;
      case "hit":
        this.play("blast-small", at, 0.35);
        this.particles.scatter(4, 20, { sprite: "scrap", ...at, life: 0.55, hop: 7 });
        break;
      case "deflect":
        this.particles.scatter(5, 14, { sprite: "glint", ...at, life: 0.35 });
        break;
      case "miss":
        this.play("spark", at, 0.25);
        break;
      case "destroy":
        this.explode(tank, at);
        break;
      case "disqualify":
        this.play("blast-small", { ...at, born: born + SHORT_CIRCUIT_SECONDS }, 0.5);
        this.smoulder(at);
        break;
      case "power-appear":
      case "power-take":
        this.play("ripple-charged", at, 0.5);
        this.glitter(at);
        break;
      case "checkpoint":
        this.play("ripple", at, 0.5);
        this.glitter(at);
        break;
    }
  }

  /** Floats a point over the robot that has made a kill. */
  reward({ x, y }: Point, born: number): void {
    const from = { x: x + 14, y: Math.max(y - 6, 18), born };
    this.particles.add({ sprite: "plus-one", ...from, frame: 0, life: 1.1, driftY: -13 });
  }

  /** Seconds since a one-shot last happened to a tank. Infinite if it has yet to. */
  since(name: Name, tank: number, time: number): number {
    const began = this.latest.get(`${name} ${tank}`);
    return began === undefined || began > time ? Number.POSITIVE_INFINITY : time - began;
  }

  isCheering(time: number): boolean {
    return time < this.cheersUntil;
  }

  clear(): void {
    this.particles.clear();
    this.dust.clear();
    this.shake.clear();
    this.latest.clear();
    this.blasts = [];
    this.cheersUntil = 0;
  }

  draw(painter: Painter, time: number): void {
    for (const born of this.blasts) if (born <= time) this.shake.add(JOLT, born);
    this.blasts = this.blasts.filter((born) => born > time);
    this.particles.draw(painter, time);
  }

  private play(sprite: Sprite, at: SpawnPoint, life: number): void {
    this.particles.add({ sprite, ...at, life });
  }

  private glitter(at: SpawnPoint): void {
    this.particles.scatter(8, 26, { sprite: "glint", ...at, life: 0.7 });
  }

  private smoulder(at: SpawnPoint): void {
    for (let puff = 1; puff <= 5; puff++) {
      const from = { ...at, born: at.born + puff * 0.28, driftX: Math.random() * 10 - 3 };
      this.particles.add({ sprite: "smoke", ...from, life: 1, driftY: -20, opacity: 0.6 });
    }
  }

  /** The head is thrown clear, tumbling. */
  private explode(tank: number, at: SpawnPoint): void {
    this.marks.add({ sprite: "scorch", frame: Math.random() * 3, ...at, opacity: 0.45, life: 14 });
    this.smoulder(at);
    this.play("shockwave", at, 0.35);
    this.play("blast", at, 0.65);
    this.particles.scatter(7, 38, { sprite: "scrap", ...at, life: 0.9, hop: 12 });
    this.particles.scatter(7, 46, { sprite: "ember", ...at, life: 0.7, hop: 6 });
    const driftX = at.x > THROW * 3 ? -THROW : THROW;
    this.particles.add({
      sprite: `head-${lookOf(this.setup, tank)}`,
      ...at,
      life: 0.9,
      driftX,
      hop: 30,
    });
    this.blasts.push(at.born);
  }
}
