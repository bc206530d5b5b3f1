/** The two-player rules of version 1, for rounds recorded under it. */

import type { ActionList } from "../../../../shared/actions.ts";
import { ticks } from "../../../../shared/time.ts";
import {
  activeHeroes,
  type Boss,
  type Events,
  type Hero,
  heroEvent,
  type WoodsState,
} from "../state.ts";

export const VERSION_1 = {
  keepTogether,
  isDuplicateAnswer,
  watchedByHopper: activeHeroes,
  canPlayOn: ({ status }: Hero) => status === "active",
  canLand: () => false,
  rejoinsAtLantern: ({ status }: Hero) => status === "fallen",
};

/** The vertical limit as a fraction of `maxApart`. */
const UPWARD_SHARE = 0.8;

function keepTogether(state: WoodsState, _: readonly ActionList[], events: Events): void {
  const [first, second] = state.heroes;
  if (!first || !second || state.outcome) return;
  if (first.status === "active" && second.status === "active") {
    const straggler = leftBehind(state, first, second);
    if (!straggler) return;
    events.oneShot("called", heroEvent(straggler));
    straggler.status = "carried";
  }
  if (first.status === "carried") carry(first, second, events);
  else if (second.status === "carried") carry(second, first, events);
}

function leftBehind({ setup }: WoodsState, first: Hero, second: Hero): Hero | null {
  const { maxApart } = setup.tuning;
  if (Math.abs(first.x - second.x) > maxApart) {
    // The hero who moved away faster is the leader.
    const isFirstLeading = (first.moved.x + second.moved.x) * (first.x - second.x) >= 0;
    return isFirstLeading ? second : first;
  }
  if (Math.abs(first.y - second.y) <= maxApart * UPWARD_SHARE) return null;
  return first.y > second.y ? first : second;
}

function carry(wisp: Hero, bearer: Hero, events: Events): void {
  if (bearer.status !== "active") {
    wisp.status = bearer.status;
    return;
  }
  // Copy the bearer's physical state, including a slide, so the wisp fits where the bearer does.
  const { player, heldJump } = wisp;
  const status = bearer.grounded ? "active" : "carried";
  Object.assign(wisp, structuredClone(bearer), { player, heldJump, status });
  if (bearer.grounded) events.oneShot("rejoin", heroEvent(wisp));
}

function isDuplicateAnswer(
  { setup, tick }: WoodsState,
  { cleared }: Boss,
  typed: number,
  player: number,
): boolean {
  const last = cleared.at(-1);
  if (last?.symbol !== typed || last.player === player) return false;
  return tick - last.tick <= ticks(setup.tuning.boss.echo);
}
