import type { ActionList } from "../../../../shared/actions.ts";
import { clamp } from "../../../../shared/numbers.ts";
import { countDown, TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import { Chapter } from "../../model/level.ts";
import { SOLID, Tile } from "../../model/terrain.ts";
import { activeHeroes, type Events, type Hero, heroEvent, type WoodsState } from "../state.ts";
import { bodyOf, HERO, standingAt, touches } from "./boxes.ts";
import { catchUp } from "./catch-up.ts";
import { landOnBoard, sweepDown, sweepSideways, sweepUp } from "./collision.ts";

export function moveHeroes(
  state: WoodsState,
  actions: readonly ActionList[],
  events: Events,
): void {
  for (const hero of activeHeroes(state)) {
    const held = state.outcome ? [] : (actions[hero.player] ?? []);
    const { x, y } = hero;
    slide(state, hero, held.includes("slide"), events);
    jump(state, hero, held.includes("jump"), events);
    run(state, hero, steering(state, held));
    fall(state, hero, events);
    hero.moved = { x: hero.moved.x + hero.x - x, y: hero.moved.y + hero.y - y };
  }
}

function steering({ setup, tick, outcome }: WoodsState, held: ActionList): -1 | 0 | 1 {
  if (setup.map.chapter === Chapter.run) {
    return tick > ticks(setup.tuning.readying) && !outcome ? 1 : 0;
  }
  const last = held.findLast((action) => action === "left" || action === "right");
  return last === undefined ? 0 : last === "right" ? 1 : -1;
}

function hasHeadroom({ terrain }: WoodsState, hero: Hero): boolean {
  return !touches(terrain, standingAt(hero, HERO.halfWidth, HERO.height), SOLID);
}

/** A slide lasts while it is held, within limits, and for as long as there is no room to stand. */
function slide(state: WoodsState, hero: Hero, isHeld: boolean, events: Events): void {
  const { map, tuning } = state.setup;
  if (!isHeld) hero.slideSpent = false;
  if (hero.slid > 0) {
    const limit = ticks(isHeld ? tuning.slide.longest : tuning.slide.shortest);
    const isOver = hero.slid >= limit || !hero.grounded;
    hero.slid = isOver && hasHeadroom(state, hero) ? 0 : hero.slid + 1;
  } else if (isHeld && map.slideAndThrow && hero.grounded && !hero.slideSpent) {
    hero.slid = 1;
    hero.slideSpent = true;
    events.oneShot("slide", heroEvent(hero));
  }
}

function jump(state: WoodsState, hero: Hero, isHeld: boolean, events: Events): void {
  const { tuning } = state.setup;
  // Add 1 because the tick that sets a timer also counts.
  const isPressed = isHeld && !hero.heldJump;
  hero.earlyJump = isPressed ? ticks(tuning.earlyJump) + 1 : countDown(hero.earlyJump);
  hero.lateJump = hero.grounded ? ticks(tuning.lateJump) + 1 : countDown(hero.lateJump);
  hero.jumpHold = isHeld ? countDown(hero.jumpHold) : 0;
  hero.heldJump = isHeld;
  hero.jumped = hero.earlyJump > 0 && hero.lateJump > 0 && hasHeadroom(state, hero);
  if (!hero.jumped) return;

  hero.earlyJump = 0;
  hero.lateJump = 0;
  hero.jumpHold = Math.max(ticks(tuning.jumpHold), 1);
  hero.slid = 0;
  hero.grounded = false;
  events.oneShot("jump", heroEvent(hero));
}

function run(state: WoodsState, hero: Hero, steer: -1 | 0 | 1): void {
  const { map, tuning } = state.setup;
  const isAutomatic = map.chapter === Chapter.run;
  if (steer !== 0) hero.facing = steer;
  if (map.standingJump && !hero.grounded) {
    hero.vx = 0;
  } else if (hero.slid > 0 && !isAutomatic) {
    hero.vx = hero.facing * tuning.run * tuning.slide.boost;
  } else {
    const grip = (tuning.acceleration * (hero.grounded ? 1 : tuning.airControl)) / TICKS_PER_SECOND;
    hero.vx += clamp(steer * catchUp(state, hero) - hero.vx, -grip, grip);
  }
  if (!sweepSideways(state, hero, hero.vx / TICKS_PER_SECOND)) hero.vx = 0;
}

function fall(state: WoodsState, hero: Hero, events: Events): void {
  const { tuning } = state.setup;
  const floats = hero.heldJump && Math.abs(hero.vy) < tuning.apexSpeed;
  const pull = (floats ? tuning.gravity / 2 : tuning.gravity) / TICKS_PER_SECOND;
  hero.vy = hero.jumpHold > 0 ? -tuning.jumpSpeed : Math.min(hero.vy + pull, tuning.fastestFall);

  const from = hero.y;
  const dy = hero.vy / TICKS_PER_SECOND;
  const isOnTile = dy >= 0 && sweepDown(state, hero, dy);
  if (dy < 0 && !sweepUp(state, hero, dy, tuning.cornerCorrection)) {
    hero.vy = 0;
    hero.jumpHold = 0;
  }
  landOnBoard(state, hero, from);

  const wasGrounded = hero.grounded;
  hero.grounded = isOnTile || hero.board !== null;
  if (isOnTile && touches(state.terrain, bodyOf(hero, 0, 1), Tile.mushroom)) {
    bounce(state, hero, events);
  } else if (hero.grounded) {
    if (!wasGrounded) events.oneShot("land", heroEvent(hero));
    hero.vy = 0;
    hero.jumpHold = 0;
  }
}

function bounce({ setup }: WoodsState, hero: Hero, events: Events): void {
  hero.vy = -setup.tuning.bounceSpeed;
  hero.grounded = false;
  hero.lateJump = 0;
  events.oneShot("bounce", heroEvent(hero));
}
