/** Wren and Pip on a platform level. Entities here are in pixels, and times are seconds. */

import type { EventTimes } from "../../../main/views/event-times.ts";
import { wrap } from "../../../shared/numbers.ts";
import { HERO_POSES, type HeroPose, type WoodsEntity } from "../model/snapshot.ts";
import { type Context, drawGlow } from "./context.ts";

/** Pixels of ground to each frame of the run. */
const STRIDE = 7;
const DURATIONS = { land: 0.14, jump: 0.14, throw: 0.21, wince: 0.1, tumble: 1.4, plunge: 0.25 };
/** Heroes closer than this are drawn pushed apart, so that both are visible. */
const MIN_SEPARATION = 12;
const GROUNDED: readonly HeroPose[] = ["idle", "run", "skid", "slide", "home"];

export const poseOf = (hero: WoodsEntity): HeroPose => HERO_POSES[hero.pose] ?? "idle";
export const isGrounded = (hero: WoodsEntity) => GROUNDED.includes(poseOf(hero));
export const isActive = (hero: WoodsEntity) => !["fallen", "carried"].includes(poseOf(hero));
export const heroPrefix = (player: number) => (player === 0 ? "p1" : "p2");

export function drawHeroes(
  context: Context,
  heroes: readonly WoodsEntity[],
  moments: EventTimes,
): void {
  for (const hero of heroes.toReversed()) {
    const pose = poseOf(hero);
    const since = (name: string) => moments.since(name, context.time, hero.variant);
    if (pose === "fallen" && since("fall") < since("hurt"))
      drawPlunge(context, hero, since("fall"));
    else if (pose === "fallen") drawTumble(context, hero, since("hurt"));
    else if (pose === "carried") drawWisp(context, hero);
    else drawHero(context, { ...hero, x: hero.x + sidestep(hero, heroes) }, moments);
  }
}

export function drawShadow({ painter, atlas }: Context, x: number, y: number): void {
  atlas.draw(painter, "shadow", 0, x, y + 1, 0.35);
}

function sidestep(hero: WoodsEntity, heroes: readonly WoodsEntity[]): number {
  const other = heroes.find((each) => each !== hero && isActive(each));
  if (!other) return 0;
  const overlap = Math.max(
    MIN_SEPARATION - Math.hypot(hero.x - other.x, (hero.y - other.y) / 2),
    0,
  );
  return ((Math.sign(hero.x - other.x) || (hero.variant === 0 ? 1 : -1)) * overlap) / 2;
}

function drawHero(context: Context, hero: WoodsEntity, moments: EventTimes): void {
  const { painter, atlas, time } = context;
  const { x, y, facing, variant } = hero;
  const since = (name: string) => moments.since(name, time, variant);
  const [animation, frame] = animationOf(hero, time, since);
  const left = (name: "land" | "jump") => Math.max(1 - since(name) / DURATIONS[name], 0);
  const stretch = isGrounded(hero) ? 1 - 0.16 * left("land") : 1 + 0.16 * left("jump");
  if (isGrounded(hero)) drawShadow(context, x, y);
  atlas.stand(painter, `${heroPrefix(variant)}-${animation}`, frame, x, y, { facing, stretch });
}

function animationOf(hero: WoodsEntity, time: number, since: (name: string) => number) {
  const pose = poseOf(hero);
  if (pose === "home") return ["cheer", time * 8] as const;
  if (pose === "slide") return ["slide", time * 14] as const;
  if (since("throw") < DURATIONS.throw)
    return ["throw", (3 * since("throw")) / DURATIONS.throw] as const;
  if (pose === "run") return ["run", wrap((hero.x * hero.facing) / STRIDE, 8)] as const;
  if (pose === "rise" || pose === "apex" || pose === "fall" || pose === "skid") {
    return [pose, time * 10] as const;
  }
  if (since("land") < DURATIONS.land)
    return ["land", (2 * since("land")) / DURATIONS.land] as const;
  return ["idle", time * 6 + hero.variant * 2] as const;
}

/** The death animation: a wince, then an arc off the bottom of the screen. */
function drawTumble({ painter, atlas }: Context, hero: WoodsEntity, age: number): void {
  if (age > DURATIONS.tumble) return;
  const { facing, variant } = hero;
  const flight = Math.max(age - DURATIONS.wince, 0);
  const [x, y] = [hero.x - facing * 45 * flight, hero.y - 230 * flight + 560 * flight ** 2];
  const sprite = `${heroPrefix(variant)}-${flight > 0 ? "tumble" : "hurt"}` as const;
  atlas.stand(painter, sprite, age * 16, x, y, { facing });
}

/** The rules stop a fall at the level's bottom, but an upright screen shows more below it. */
function drawPlunge({ painter, atlas }: Context, hero: WoodsEntity, age: number): void {
  if (age > DURATIONS.plunge) return;
  const { x, y, facing, variant } = hero;
  atlas.stand(painter, `${heroPrefix(variant)}-fall`, 0, x, y + 320 * age, { facing });
}

function drawWisp(context: Context, hero: WoodsEntity): void {
  const { painter, atlas, time } = context;
  const [x, y] = [hero.x - hero.facing * 13, hero.y - 26 + 2 * Math.sin(time * 7)];
  drawGlow(context, "small", x, y, 0.14);
  atlas.draw(painter, `${heroPrefix(hero.variant)}-wisp`, time * 10, x, y);
}
