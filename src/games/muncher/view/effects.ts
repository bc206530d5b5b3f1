/** Turns one-shots into effects. Lengths are art pixels and times are game seconds. */

import { Particles, type SpawnPoint } from "../../../main/render/particles.ts";
import { Shake } from "../../../main/render/shake.ts";
import type { OneShot } from "../../../shared/events.ts";
import type { Size } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { Flag, type MuncherEntity, type MuncherSounds } from "../model/snapshot.ts";
import type { Context, MuncherAtlas, Sprite } from "./art.ts";
import { has } from "./poses.ts";
import { fromUnits } from "./positions.ts";

type Name = MuncherSounds["oneShot"];

type Recipe = (at: SpawnPoint, player: number, value: number) => void;

const DIGIT_PITCH = 8;
/** Seconds that a squash takes to spring back. */
const SPRING = 0.22;

export class Effects {
  readonly shake = new Shake();
  /** When the round was won. */
  wonAt: number | null = null;
  /** Under the animals, and over them. */
  readonly dust: Particles<Sprite>;
  private readonly debris: Particles<Sprite>;
  private readonly flashes: Particles<Sprite>;
  /** Important effects have their own pool, so that debris cannot evict them. */
  private readonly important: Particles<Sprite>;
  /** The latest of each, by player. */
  private readonly bites = new Map<number, number>();
  private readonly squashes = new Map<number, { born: number; amount: number }>();

  constructor(
    atlas: MuncherAtlas,
    private readonly size: Size,
  ) {
    this.dust = new Particles(atlas);
    this.debris = new Particles(atlas);
    this.flashes = new Particles(atlas);
    this.important = new Particles(atlas);
  }

  start({ name, x = 0, y = 0, player = 0, value = 0 }: OneShot<Name>, born: number): void {
    this.recipes[name]?.({ ...fromUnits({ x, y }), born }, player, value);
  }

  /** One puff behind a burning hero, a singed keeper or a sprinting one. */
  trail(entity: MuncherEntity, born: number): void {
    const isSprinting = has(entity, Flag.sprinting) && has(entity, Flag.moving);
    if (!isSprinting && !has(entity, Flag.fiery | Flag.eaten)) return;
    const { x, y } = fromUnits(entity);
    const sprite = isSprinting ? "dust" : has(entity, Flag.eaten) ? "soot" : "ember";
    const drop = isSprinting ? 5 : Math.sin(born * 60) * 4;
    this.dust.add({ sprite, x, y: y + drop, born, life: 0.5, driftY: -7 });
  }

  sinceBite(player: number, time: number): number {
    return time - (this.bites.get(player) ?? -Infinity);
  }

  /** What a player's height is multiplied by. */
  stretchOf(player: number, time: number): number {
    const { born, amount } = this.squashes.get(player) ?? { born: 0, amount: 0 };
    return 1 + amount * clamp(1 - (time - born) / SPRING, 0, 1);
  }

  clear(): void {
    const { shake, dust, debris, flashes, important, bites, squashes } = this;
    for (const part of [shake, dust, debris, flashes, important, bites, squashes]) part.clear();
    this.wonAt = null;
  }

  draw({ painter, time, isMotionReduced }: Context): void {
    if (!isMotionReduced) this.flashes.draw(painter, time);
    this.debris.draw(painter, time);
    this.important.draw(painter, time);
  }

  private readonly nibble: Recipe = (at, player) => {
    this.bites.set(player, at.born);
    this.debris.scatter(3, 9, { ...at, sprite: "crumb", life: 0.45, hop: 6 });
  };

  private readonly reward: Recipe = (at, _, points) => {
    this.sparkle(at);
    this.floatScore(at, points);
  };

  private readonly recipes: Partial<Record<Name, Recipe>> = {
    "nibble-high": this.nibble,
    "nibble-low": this.nibble,
    orange: (at) => this.dust.scatter(7, 17, { ...at, sprite: "juice", life: 0.6, hop: 7 }),
    "empty-step": (at) => this.dust.add({ ...at, sprite: "dust", life: 0.5 }),
    bump: ({ born }, player) => this.squashes.set(player, { born, amount: -0.2 }),
    chilli: (at, player) => {
      this.squashes.set(player, { born: at.born, amount: 0.35 });
      this.flashes.add({ ...at, sprite: "ring", life: 0.35 });
      this.debris.scatter(14, 36, { ...at, sprite: "ember", life: 0.8, fall: -10 });
      this.shake.add(2, at.born);
    },
    "keeper-eaten": (at, player, points) => {
      this.squashes.set(player, { born: at.born, amount: -0.25 });
      this.flashes.add({ ...at, sprite: "pop", life: 0.16 });
      this.debris.scatter(9, 26, { ...at, sprite: "shard", life: 0.8, hop: 14 });
      this.floatScore(at, points);
      this.shake.add(2.5, at.born);
    },
    "keeper-home": (at) => this.debris.scatter(7, 12, { ...at, sprite: "dust", life: 0.5 }),
    "fruit-appears": (at) => this.sparkle(at),
    "fruit-eaten": (at, player, points) => {
      this.nibble(at, player, points);
      this.squashes.set(player, { born: at.born, amount: -0.25 });
      this.debris.scatter(8, 18, { ...at, sprite: "juice", life: 0.7, hop: 10 });
      this.sparkle(at);
      this.floatScore(at, points);
    },
    caught: (at) => {
      this.flashes.add({ ...at, sprite: "pop", life: 0.16 });
      this.debris.scatter(10, 28, { ...at, sprite: "seed", life: 1.1, hop: 18 });
      this.shake.add(3.5, at.born);
    },
    catch: this.reward,
    assist: this.reward,
    getaway: this.reward,
    rejoin: (at) => this.sparkle(at),
    "extra-life": (at) => {
      this.important.add({
        ...at,
        y: at.y - 10,
        sprite: "heart",
        frame: 0,
        life: 1.4,
        driftY: -18,
      });
      this.sparkle(at);
    },
    won: ({ born }) => {
      this.wonAt = born;
      for (let burst = 0; burst < 7; burst++) {
        const x = this.size.width * (0.15 + ((burst * 0.618) % 1) * 0.7);
        const y = this.size.height * (0.8 - burst * 0.1);
        const at = { x, y, born: born + burst * 0.16 };
        this.debris.scatter(18, 46, { ...at, sprite: "petal", life: 1.4, hop: 16, fall: 14 });
      }
    },
  };

  private sparkle(at: SpawnPoint): void {
    this.debris.scatter(7, 18, { ...at, sprite: "sparkle", life: 0.7, fall: -6 });
  }

  private floatScore({ x, y, born }: SpawnPoint, points: number): void {
    const digits = [...String(points)];
    const half = (digits.length * DIGIT_PITCH) / 2;
    const left = clamp(x, half, this.size.width - half) - half;
    const rising = {
      sprite: "digit",
      y: Math.max(y - 15, 15),
      born,
      life: 1.1,
      driftY: -8,
    } as const;
    for (const [place, digit] of digits.entries()) {
      this.important.add({
        ...rising,
        frame: Number(digit),
        x: left + (place + 0.5) * DIGIT_PITCH,
      });
    }
  }
}
