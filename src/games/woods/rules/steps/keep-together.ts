/**
 * Keeps the heroes on one screen. One left too far behind is carried as a wisp, since an invisible
 * wall would stop jumps in mid-air. The wisp is put down on safe ground or when its player presses
 * jump. If its bearer dies, it goes to the nearest hero, or else back to its last safe position.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import { distance } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import {
  activeHeroes,
  type Events,
  type Hero,
  heroEvent,
  nearestHero,
  rejoin,
  type WoodsState,
} from "../state.ts";
import { lagOf } from "./catch-up.ts";
import { chooseFollower } from "./choose-follower.ts";
import { freeSpotNear } from "./free-spot.ts";
import { isOnSafeGround } from "./safe-ground.ts";

export function keepTogether(
  state: WoodsState,
  actions: readonly ActionList[],
  events: Events,
): void {
  if (state.heroes.length < 2 || state.outcome) return;
  for (const hero of state.heroes) track(state, hero, actions[hero.player] ?? []);
  for (const [first, second] of pairsOf(activeHeroes(state))) {
    if (!isKeepingUp(first) || !isKeepingUp(second)) continue;
    const follower = chooseFollower(state, first, second);
    if (follower) pickUp(state, follower, follower === first ? second : first, events);
  }
  const active = activeHeroes(state);
  for (const hero of active) hero.behind = lagOf(state.setup, hero, active);
  for (const hero of state.heroes) {
    if (hero.status === "fallen") bringBack(state, hero, actions[hero.player] ?? [], events);
    else if (hero.status === "carried") carry(state, hero, events);
  }
}

const isKeepingUp = ({ status, isTrailing }: Hero) => status === "active" && !isTrailing;

/** The furthest apart come first, so that a straggler goes to the front, not to another one. */
function pairsOf(heroes: readonly Hero[]): [Hero, Hero][] {
  return heroes
    .flatMap((first, index) =>
      heroes.slice(index + 1).map((second): [Hero, Hero] => [first, second]),
    )
    .sort((one, other) => distance(...other) - distance(...one));
}

function track(state: WoodsState, hero: Hero, held: ActionList): void {
  hero.isTrailing = false;
  if (hero.status === "carried") {
    hero.wantsDown ||= held.includes("jump") && !hero.heldJump;
    hero.heldJump = held.includes("jump");
  }
  if (hero.status !== "active") return;
  if (held.length > 0) hero.lastInput = state.tick;
  if (!hero.grounded) return;
  const { x, y } = hero;
  if ((hero.lastInput ?? 0) > hero.lastStood.tick) hero.steeredTo = { x, y };
  hero.lastStood = { y, tick: state.tick };
  if (isOnSafeGround(state, hero)) hero.firmGround = { x, y };
}

/** A follower on safe ground is not picked up until the leader has landed. */
function pickUp(state: WoodsState, follower: Hero, leader: Hero, events: Events): void {
  const isSafe = follower.board !== null || isOnSafeGround(state, follower);
  follower.isTrailing = isSafe && !leader.grounded;
  if (follower.isTrailing) return;
  events.oneShot("called", heroEvent(follower));
  follower.status = "carried";
  follower.wantsDown = false;
  follow(follower, leader);
}

/** In a party, where the next lantern may be long in coming, the fallen return as wisps. */
function bringBack(state: WoodsState, hero: Hero, held: ActionList, events: Events): void {
  const { party } = state.setup.tuning;
  if (!party || ++hero.fallenFor < ticks(party.returnAfter)) return;
  const bearer = nearestHero(state, hero);
  if (!bearer) return;
  hero.status = "carried";
  hero.firmGround = null;
  hero.wantsDown = false;
  hero.heldJump = held.includes("jump");
  follow(hero, bearer);
  events.oneShot("called", heroEvent(hero));
}

function carry(state: WoodsState, wisp: Hero, events: Events): void {
  const bearer = nearestHero(state, wisp);
  if (state.heroes.some(({ status }) => status === "home")) {
    wisp.status = "home";
  } else if (!bearer) {
    if (wisp.firmGround) rejoin(state, wisp, wisp.firmGround, events);
  } else {
    follow(wisp, bearer);
    if (wisp.wantsDown && bearer.grounded) {
      wisp.status = "active";
      wisp.firmGround ??= bearer.firmGround;
      events.oneShot("rejoin", heroEvent(wisp));
    } else if (isOnSafeGround(state, bearer)) {
      // Respawn at rest; the bearer's velocity could slide it off a ledge. Never ahead of the
      // bearer, whose jumps a hopper would then ignore.
      rejoin(state, wisp, freeSpotNear(state, bearer, [-bearer.facing]), events);
    }
  }
}

/** Copies the bearer's state, including a slide, so that the wisp fits where the bearer does. */
function follow(wisp: Hero, bearer: Hero): void {
  const { player, status, heldJump, wantsDown, lastInput, steeredTo, firmGround } = wisp;
  const own = { player, status, heldJump, wantsDown, lastInput, steeredTo, firmGround };
  Object.assign(wisp, structuredClone(bearer), own);
}
