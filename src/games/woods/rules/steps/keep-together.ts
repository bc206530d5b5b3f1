/**
 * Keeps two heroes on one screen. One left too far behind is carried as a wisp, since an invisible
 * wall would stop jumps in mid-air. The wisp is put down on safe ground or when its player presses
 * jump, and returns to its last safe position if the bearer dies.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import { type Events, type Hero, heroEvent, rejoin, type WoodsState } from "../state.ts";
import { chooseFollower } from "./choose-follower.ts";
import { isOnSafeGround } from "./safe-ground.ts";

export function keepTogether(
  state: WoodsState,
  actions: readonly ActionList[],
  events: Events,
): void {
  const [first, second] = state.heroes;
  if (!first || !second || state.outcome) return;
  for (const hero of state.heroes) track(state, hero, actions[hero.player] ?? []);
  if (first.status === "active" && second.status === "active") {
    const follower = chooseFollower(state, first, second);
    if (follower) pickUp(state, follower, follower === first ? second : first, events);
  }
  if (first.status === "carried") carry(state, first, second, events);
  else if (second.status === "carried") carry(state, second, first, events);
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
}

function carry(state: WoodsState, wisp: Hero, bearer: Hero, events: Events): void {
  if (bearer.status === "fallen") {
    rejoin(state, wisp, wisp.firmGround, events);
  } else if (bearer.status === "home") {
    wisp.status = "home";
  } else {
    follow(wisp, bearer);
    if (wisp.wantsDown && bearer.grounded) {
      wisp.status = "active";
      events.oneShot("rejoin", heroEvent(wisp));
    } else if (isOnSafeGround(state, bearer)) {
      // Respawn at rest; the bearer's velocity could slide it off a ledge.
      rejoin(state, wisp, { x: bearer.x, y: bearer.y }, events);
    }
  }
}

/** Copies the bearer's state, including a slide, so that the wisp fits where the bearer does. */
function follow(wisp: Hero, bearer: Hero): void {
  const { player, status, heldJump, wantsDown, lastInput, steeredTo, firmGround } = wisp;
  const own = { player, status, heldJump, wantsDown, lastInput, steeredTo, firmGround };
  Object.assign(wisp, structuredClone(bearer), own);
}
