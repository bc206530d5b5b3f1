/** The rules for several players that differ by rules version. */

import { ticks } from "../../../../shared/time.ts";
import { activeHeroes, type Boss, type Hero, type WoodsState } from "../state.ts";
import { keepTogether } from "./keep-together.ts";
import { VERSION_1 } from "./version-1.ts";

const CURRENT = {
  keepTogether,
  isDuplicateAnswer,
  watchedByHopper,
  canPlayOn: ({ status, firmGround }: Hero) =>
    status === "active" || (status === "carried" && firmGround !== null),
  canLand: ({ status, wantsDown }: Hero) => status === "carried" && !wantsDown,
  rejoinsAtLantern: ({ status }: Hero) => status === "fallen" || status === "carried",
};

export function partyRules({ setup }: WoodsState) {
  return setup.rules === 1 ? VERSION_1 : CURRENT;
}

/** Whether this symbol was just answered, by any player since a keyboard may be shared. */
function isDuplicateAnswer({ setup, tick }: WoodsState, { cleared }: Boss, typed: number): boolean {
  const since = tick - ticks(setup.tuning.boss.echo);
  return setup.players > 1 && cleared.some((hit) => hit.symbol === typed && hit.tick >= since);
}

/** Only the nearest hero, or a partner's jump could launch the hopper into one passing it. */
function watchedByHopper(state: WoodsState, x: number): Hero[] {
  const heroes = activeHeroes(state);
  const nearest = Math.min(...heroes.map((hero) => Math.abs(hero.x - x)));
  return heroes.filter((hero) => Math.abs(hero.x - x) === nearest);
}
