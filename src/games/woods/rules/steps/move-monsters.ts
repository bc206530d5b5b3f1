/** Most monsters patrol a fixed stretch. A hopper sits, and jumps whenever the nearest hero does. */

import type { Point } from "../../../../shared/geometry.ts";
import { countDown, ticks } from "../../../../shared/time.ts";
import { type Monster, TILE } from "../../model/level.ts";
import { type Events, nearestHero, type WoodsState } from "../state.ts";
import { type Box, standingAt } from "./boxes.ts";
import { partyRules } from "./party-rules.ts";
import { pingPong } from "./paths.ts";

interface LiveMonster extends Point {
  index: number;
  kind: Monster["kind"];
  facing: number;
}

export function moveMonsters(state: WoodsState, events: Events): void {
  const { map, tuning } = state.setup;
  const hasAnyJumped = state.heroes.some((hero) => hero.jumped);
  state.monsters.forEach((monster, index) => {
    const home = map.monsters[index];
    if (home?.kind !== "hopper") return;
    monster.leap = countDown(monster.leap);
    if (monster.leap > 0 || !hasAnyJumped) return;
    const isRoused = partyRules(state)
      .watchedByHopper(state, home.x)
      .some(({ x, jumped }) => jumped && Math.abs(x - home.x) <= tuning.hopper.reach);
    if (!isRoused) return;
    monster.leap = ticks(tuning.hopper.airtime);
    events.oneShot("hop", { x: home.x, y: home.y });
  });
}

/** The current positions of live monsters whose patrol is within `reach` of `place`. */
export function monstersNear(state: WoodsState, place: Point, reach = TILE): LiveMonster[] {
  const found: LiveMonster[] = [];
  state.setup.map.monsters.forEach((monster, index) => {
    const isNear = place.x > monster.x - reach && place.x < monster.x + monster.stretch + reach;
    if (isNear && !state.monsters[index]?.isOut) found.push(locateMonster(state, monster, index));
  });
  return found;
}

export function liveMonsters(state: WoodsState): LiveMonster[] {
  return monstersNear(state, { x: 0, y: 0 }, Number.POSITIVE_INFINITY);
}

function locateMonster(state: WoodsState, monster: Monster, index: number): LiveMonster {
  const { kind, x, y, stretch, speed, phase } = monster;
  if (kind !== "hopper") {
    const { along, heading } = pingPong(state.clock, stretch, speed, phase);
    return { index, kind, x: x + stretch * along, y, facing: heading };
  }
  const { height, airtime } = state.setup.tuning.hopper;
  const left = (state.monsters[index]?.leap ?? 0) / ticks(airtime);
  const facing = (nearestHero(state, monster) ?? state.heroes[0] ?? monster).x > x ? 1 : -1;
  return { index, kind, x, y: y - 4 * height * left * (1 - left), facing };
}

export function hurtBoxOfMonster(monster: LiveMonster): Box {
  return standingAt(monster, 6, monster.kind === "hopper" ? 14 : 11);
}
