/** The Orchard's rules: at every step, a disc eats what it stands on and then moves one cell. */

import { type ActionList, isDirectionName } from "../../../../shared/actions.ts";
import { countDown, TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import { beside } from "../../model/cells.ts";
import { Food } from "../../model/snapshot.ts";
import { takeFood } from "../food.ts";
import { middleOf } from "../motion.ts";
import type { Events, OrchardState } from "../state.ts";
import { ticksRun } from "./clock.ts";

export function stepOrchard(
  state: OrchardState,
  actions: readonly ActionList[],
  events: Events,
): void {
  const before = ticksRun(state);
  state.tick++;
  if (state.outcome) {
    state.wait = countDown(state.wait);
    return;
  }
  turnDiscs(state, actions);
  if (before < 0) {
    if (before % TICKS_PER_SECOND === 0) events.oneShot("countdown");
    return;
  }
  if (ticksRun(state) % ticks(state.setup.tuning.orchardStep) === 0) {
    eatOranges(state, events);
    moveDiscs(state);
    decideRound(state, events);
  }
  events.music(state.outcome ? null : "orchard");
}

function turnDiscs({ heroes }: OrchardState, actions: readonly ActionList[]): void {
  for (const disc of heroes) {
    disc.facing = actions[disc.player]?.findLast(isDirectionName) ?? disc.facing;
  }
}

/**
 * Discs can share an orange, so the first bite passes from seat to seat. The order also reverses
 * after each lap, or a seat would mostly come before the next one.
 */
function inBitingOrder({ heroes, steps }: OrchardState): OrchardState["heroes"] {
  const first = steps % heroes.length;
  const others = [...heroes.slice(first + 1), ...heroes.slice(0, first)];
  const isReversed = Math.floor(steps / heroes.length) % 2 === 1;
  return [...heroes.slice(first, first + 1), ...(isReversed ? others.toReversed() : others)];
}

function eatOranges(state: OrchardState, events: Events): void {
  for (const disc of inBitingOrder(state)) {
    const hasEaten = takeFood(state.food, disc) === Food.orange;
    if (hasEaten) {
      disc.oranges++;
      state.orangesLeft--;
    }
    events.oneShot(hasEaten ? "orange" : "empty-step", { ...middleOf(disc), player: disc.player });
  }
}

function moveDiscs(state: OrchardState): void {
  for (const disc of state.heroes) {
    Object.assign(disc, beside(state.setup.map.ground, disc, disc.facing));
    disc.mouth = disc.mouth === "open" ? "closed" : "open";
  }
  state.steps++;
}

function decideRound(state: OrchardState, events: Events): void {
  if (state.orangesLeft > 0) return;
  state.outcome = "won";
  state.wait = ticks(state.setup.tuning.waits.ending);
  events.oneShot("won");
}
