/** Most monsters patrol a fixed stretch. A hopper sits, and jumps whenever a hero nearby does. */

import type { Monster } from "../../../../shared/games/woods/level.ts";
import type { Point } from "../../../../shared/games/woods/terrain.ts";
import { countDown, ticks } from "../../../core/time.ts";
import { activeHeroes, type Events, type WoodsState } from "../state.ts";
import { type Box, standingAt } from "./boxes.ts";
import { toAndFro } from "./paths.ts";

export interface Prowler extends Point {
  index: number;
  kind: Monster["kind"];
  facing: number;
}

export function moveMonsters(state: WoodsState, events: Events): void {
  const { map, tuning } = state.setup;
  const jumpers = activeHeroes(state).filter((hero) => hero.jumped);
  for (const [index, monster] of state.monsters.entries()) {
    const home = map.monsters[index];
    if (home?.kind !== "hopper") continue;
    monster.leap = countDown(monster.leap);
    const isNear = jumpers.some(({ x }) => Math.abs(x - home.x) <= tuning.hopper.reach);
    if (monster.leap > 0 || !isNear) continue;
    monster.leap = ticks(tuning.hopper.airtime);
    events.oneShot("hop", { x: home.x, y: home.y });
  }
}

/** Every monster that is still about, where it is now. */
export function prowlers({ setup, monsters, clock, heroes }: WoodsState): Prowler[] {
  const { hopper } = setup.tuning;
  const found: Prowler[] = [];
  for (const [index, { kind, x, y, stretch, speed, phase }] of setup.map.monsters.entries()) {
    const condition = monsters[index];
    if (!condition || condition.isOut) continue;
    if (kind === "hopper") {
      const left = condition.leap / ticks(hopper.airtime);
      const facing = (heroes[0]?.x ?? 0) > x ? 1 : -1;
      found.push({ index, kind, x, y: y - 4 * hopper.height * left * (1 - left), facing });
    } else {
      const { along, heading } = toAndFro(clock, stretch, speed, phase);
      found.push({ index, kind, x: x + stretch * along, y, facing: heading });
    }
  }
  return found;
}

export function hurtBoxOfMonster(monster: Prowler): Box {
  return standingAt(monster, 6, monster.kind === "hopper" ? 14 : 11);
}
