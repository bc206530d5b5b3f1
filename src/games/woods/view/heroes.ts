/** The heroes on a platform level. Entities here are in pixels, and times are seconds. */

import type { EventTimes } from "../../../main/views/event-times.ts";
import { wrap } from "../../../shared/numbers.ts";
import { HERO_POSES, type HeroPose, type WoodsEntity } from "../model/snapshot.ts";
import { type Context, drawGlow } from "./context.ts";
import { sidestep } from "./spread.ts";

/** Pixels of ground to each frame of the run. */
const STRIDE = 7;
const DURATIONS = { land: 0.14, jump: 0.14, throw: 0.21, wince: 0.1, tumble: 1.4, plunge: 0.25 };
/**
 * Heroes closer than this are drawn pushed apart, by how many there are. The more there are, the
 * less each gets, so that none is drawn over 9 pixels from where it is.
 */
const SEPARATIONS = [0, 0, 12, 9, 6];
/** A shape's height over the feet, and the room that it needs. */
const SHAPE = { height: 30, gap: 10 };
/** The first wisp's place behind and above its bearer's feet, and the step to the next. */
const WISP = { behind: 13, above: 26, gap: 11 };
const PREFIXES = ["p1", "p2", "p3", "p4"] as const;
const GROUNDED: readonly HeroPose[] = ["idle", "run", "skid", "slide", "home"];

export const poseOf = (hero: WoodsEntity): HeroPose => HERO_POSES[hero.pose] ?? "idle";
export const isGrounded = (hero: WoodsEntity) => GROUNDED.includes(poseOf(hero));
export const isActive = (hero: WoodsEntity) => !["fallen", "carried"].includes(poseOf(hero));
export const heroPrefix = (player: number) => PREFIXES[player] ?? "p1";

export function drawHeroes(
  context: Context,
  heroes: readonly WoodsEntity[],
  moments: EventTimes,
): void {
  const active = heroes.filter(isActive);
  const separation = SEPARATIONS[active.length] ?? 0;
  let wisps = 0;
  for (const hero of heroes.toReversed()) {
    const pose = poseOf(hero);
    const since = (name: string) => moments.since(name, context.time, hero.variant);
    if (pose === "fallen" && since("fall") < since("hurt"))
      drawPlunge(context, hero, since("fall"));
    else if (pose === "fallen") drawTumble(context, hero, since("hurt"));
    else if (pose === "carried") drawWisp(context, hero, wisps++);
    else drawHero(context, hero, hero.x + sidestep(hero, active, separation), moments);
  }
  if (heroes.length === 1) return;
  for (const hero of active) {
    const x = hero.x + sidestep(hero, active, Math.max(SHAPE.gap, separation));
    drawSeatShape(context, hero.variant, x, hero.y - SHAPE.height);
  }
}

export function drawShadow({ painter, atlas }: Context, x: number, y: number): void {
  atlas.draw(painter, "shadow", 0, x, y + 1, 0.35);
}

/** The seat's shape, centred on (x, y). */
export function drawSeatShape({ painter, atlas }: Context, seat: number, x: number, y: number) {
  atlas.draw(painter, "seat-shape", seat, x, y);
}

function drawHero(context: Context, hero: WoodsEntity, x: number, moments: EventTimes): void {
  const { painter, atlas, time } = context;
  const { y, facing, variant } = hero;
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

/** Wisps trail their bearer in a line, in which `place` counts from 0. */
function drawWisp(context: Context, hero: WoodsEntity, place: number): void {
  const { painter, atlas, time } = context;
  const x = hero.x - hero.facing * (WISP.behind + place * WISP.gap);
  const y = hero.y - WISP.above + 2 * Math.sin(time * 7 - place);
  drawGlow(context, "small", x, y, 0.14);
  atlas.draw(painter, `${heroPrefix(hero.variant)}-wisp`, time * 10, x, y);
  drawSeatShape(context, hero.variant, x, y - WISP.gap);
}
