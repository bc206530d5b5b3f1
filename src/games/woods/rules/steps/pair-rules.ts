/** The rules for two players that differ by rules version. */

import { ticks } from "../../../../worker/core/time.ts";
import { activeHeroes, type Boss, type Hero, type WoodsState } from "../state.ts";
import { keepTogether } from "./keep-together.ts";
import { VERSION_1 } from "./version-1.ts";

const CURRENT = {
  keepTogether,
  isEcho,
  watchedByHopper,
  canPlayOn: ({ status }: Hero) => status === "active" || status === "carried",
  canLand: ({ status, wantsDown }: Hero) => status === "carried" && !wantsDown,
  rejoinsAtLantern: ({ status }: Hero) => status === "fallen" || status === "carried",
};

export function pairRules({ setup }: WoodsState) {
  return setup.rules === 1 ? VERSION_1 : CURRENT;
}

/** Both went for one symbol, and this press was the slower. A shared keyboard cannot tell whose. */
function isEcho({ setup, tick }: WoodsState, { cleared }: Boss, typed: number): boolean {
  const since = tick - ticks(setup.tuning.boss.echo);
  return setup.players > 1 && cleared.some((hit) => hit.symbol === typed && hit.tick >= since);
}

/** Only the nearest, or a partner's jump would send it into a hero who is getting past. */
function watchedByHopper(state: WoodsState, x: number): Hero[] {
  const heroes = activeHeroes(state);
  const nearest = Math.min(...heroes.map((hero) => Math.abs(hero.x - x)));
  return heroes.filter((hero) => Math.abs(hero.x - x) === nearest);
}
