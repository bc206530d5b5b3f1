/**
 * Two heroes share one screen. One who is left too far behind is carried along as a wisp, since an
 * invisible wall would stop jumps in mid-air. A wisp never shares its bearer's risks unasked: it is
 * set down on firm ground or when its player presses jump, and goes back if the bearer falls.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import { about, type Events, type Hero, rejoin, type WoodsState } from "../state.ts";
import { chooseFollower } from "./choose-follower.ts";
import { isOnFirmGround } from "./firm-ground.ts";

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
  if (isOnFirmGround(state, hero)) hero.firmGround = { x, y };
}

/** A follower who is safe stays put until the leader's jump is known to land. */
function pickUp(state: WoodsState, follower: Hero, leader: Hero, events: Events): void {
  const isSafe = follower.board !== null || isOnFirmGround(state, follower);
  follower.isTrailing = isSafe && !leader.grounded;
  if (follower.isTrailing) return;
  events.oneShot("called", about(follower));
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
      events.oneShot("rejoin", about(wisp));
    } else if (isOnFirmGround(state, bearer)) {
      // At rest, or the bearer's speed could slide it off a ledge.
      rejoin(state, wisp, { x: bearer.x, y: bearer.y }, events);
    }
  }
}

/** It takes on the bearer's whole stance, so that it fits wherever the bearer does. */
function follow(wisp: Hero, bearer: Hero): void {
  const { player, status, heldJump, wantsDown, lastInput, steeredTo, firmGround } = wisp;
  const own = { player, status, heldJump, wantsDown, lastInput, steeredTo, firmGround };
  Object.assign(wisp, structuredClone(bearer), own);
}
