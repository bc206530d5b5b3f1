/**
 * Symbols cross from left to right, and the furthest must be typed first. A right key clears one
 * symbol and strikes the boss. A wrong key, or a symbol that gets across, lets the boss strike.
 * They come in waves, and the boss roars between one and the next.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import { ticks } from "../../../../shared/time.ts";
import { chance, pick } from "../../../../worker/core/random.ts";
import { endOfWave } from "../../model/setup.ts";
import { FULL } from "../../model/snapshot.ts";
import { TYPE } from "../../model/symbols.ts";
import type { Boss, BossSymbol, Events, WoodsState } from "../state.ts";
import { partyRules } from "./party-rules.ts";

export function fightBoss(
  state: WoodsState,
  boss: Boss,
  actions: readonly ActionList[],
  events: Events,
): void {
  if (state.outcome) return;
  if (state.tick === 1) events.oneShot("roar");
  for (const [player, list] of actions.entries()) {
    for (const action of list) {
      if (typeof action === "string" || action[0] !== TYPE) continue;
      answer(state, boss, player, action[1] ?? -1, events);
    }
  }
  flySymbols(state, boss, events);
  sendSymbol(state, boss, events);
}

/** From 0 to FULL. */
export function progressOf({ setup }: WoodsState, { age }: BossSymbol): number {
  return (FULL * age) / ticks(setup.tuning.boss.crossing);
}

function answer(state: WoodsState, boss: Boss, player: number, typed: number, events: Events) {
  const [next] = boss.symbols;
  if (!next || boss.health === 0 || boss.heroHealth === 0) return;
  if (next.symbol === typed) {
    boss.symbols.shift();
    hurtBoss(state, boss, events);
    boss.cleared.push({ symbol: typed, player, tick: state.tick });
    events.oneShot("strike", { x: progressOf(state, next), player, value: typed });
  } else if (!partyRules(state).isDuplicateAnswer(state, boss, typed, player)) {
    strikeHero(state, boss, events);
  }
}

function hurtBoss({ setup: { tuning } }: WoodsState, boss: Boss, events: Events): void {
  const end = endOfWave(boss.health, tuning.boss);
  if (--boss.health > end || end === 0) return;
  boss.nextIn = ticks(tuning.boss.opening);
  events.oneShot("roar");
}

function strikeHero(state: WoodsState, boss: Boss, events: Events): void {
  events.oneShot("boss-strike");
  if (--boss.heroHealth > 0) return;
  state.loss = "boss";
  state.deaths++;
}

function flySymbols(state: WoodsState, boss: Boss, events: Events): void {
  for (const symbol of boss.symbols) symbol.age++;
  const [next] = boss.symbols;
  if (!next || progressOf(state, next) < FULL || boss.heroHealth === 0) return;
  boss.symbols.shift();
  strikeHero(state, boss, events);
}

/** Never sends more symbols than the wave has hits left, so none is in flight when it ends. */
function sendSymbol(state: WoodsState, boss: Boss, events: Events): void {
  const { alphabet, tuning } = state.setup;
  const left = boss.health - endOfWave(boss.health, tuning.boss);
  if (--boss.nextIn > 0 || boss.symbols.length >= left) return;
  const repeats = chance(state.random, tuning.boss.repeatChance);
  const others = alphabet.filter((symbol) => symbol !== boss.lastSent);
  const fresh = pick(state.random, others);
  const symbol = (repeats ? (boss.lastSent ?? fresh) : (fresh ?? boss.lastSent)) ?? 0;
  boss.symbols.push({ id: ++state.lastId, symbol, age: 0 });
  boss.lastSent = symbol;
  boss.nextIn = ticks(tuning.boss.every);
  events.oneShot("symbol");
}
