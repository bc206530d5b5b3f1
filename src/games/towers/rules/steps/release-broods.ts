/** An enemy with a brood lets out a litter for each part of its health that is gone, the last as it dies. */

import { ticks } from "../../../../shared/time.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import type { Events, TowerState } from "../state.ts";
import { addEnemy, MAX_ENEMIES } from "./spawn-enemy.ts";

/** They run out one after another. */
const GAP = ticks(0.12);

export function releaseBroods(state: TowerState, events: Events): void {
  for (const parent of state.enemies) {
    if (parent.sinceHit > 0) continue;
    const { brood, health } = enemyOf(state.setup.tuning, parent.kind);
    if (!brood) continue;
    const lost = parent.fullHealth - Math.max(parent.health, 0);
    const due = Math.floor((lost * brood.litters) / parent.fullHealth) - parent.litters;
    if (due <= 0) continue;

    parent.litters += due;
    const { x, y, heading, route, from, to, along } = parent;
    const count = Math.min(due * brood.count, MAX_ENEMIES - state.enemies.length);
    for (let index = 0; index < count; index++) {
      const young = addEnemy(state, brood.kind, parent.fullHealth / health);
      Object.assign(young, { x, y, heading, route, from, to, along, age: 0 - index * GAP });
    }
    events.oneShot("split", { x, y, value: parent.id });
  }
}
