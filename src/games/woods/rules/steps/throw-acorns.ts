/** An acorn breaks brambles and knocks out beetles and bats. It bounces off everything else. */

import type { ActionList } from "../../../../shared/actions.ts";
import { countDown, TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import { MONSTER_KINDS, TILE } from "../../model/level.ts";
import { SOLID, Tile } from "../../model/terrain.ts";
import { type Acorn, activeHeroes, type Events, heroEvent, type WoodsState } from "../state.ts";
import { cellsUnder, centredAt, heightOf, overlap, touches } from "./boxes.ts";
import { clearConnected } from "./clear-connected.ts";
import { hurtBoxOfMonster, monstersNear } from "./move-monsters.ts";

/** A large radius against targets and a small one against walls favour the player. */
const RADIUS = { hitting: 6, passing: 2 };
/** Unreachable in normal play; bounds the work per tick under any tuning. */
const MAX_ACORNS = 32;

export function throwAcorns(
  state: WoodsState,
  actions: readonly ActionList[],
  events: Events,
): void {
  const { map, tuning } = state.setup;
  if (!map.slideAndThrow) return;
  for (const hero of activeHeroes(state)) {
    hero.throwIn = countDown(hero.throwIn);
    if (hero.throwIn > 0 || state.outcome || !actions[hero.player]?.includes("fire")) continue;
    hero.throwIn = ticks(tuning.acorn.every);
    state.acorns.push({
      id: ++state.lastId,
      player: hero.player,
      x: hero.x,
      y: hero.y - 0.7 * heightOf(hero),
      vx: hero.facing * (tuning.acorn.speed + Math.abs(hero.vx) / 2),
      vy: -tuning.acorn.lift,
    });
    events.oneShot("throw", heroEvent(hero));
  }
  state.acorns = state.acorns.slice(-MAX_ACORNS).filter((acorn) => fly(state, acorn, events));
}

/** Returns whether it is still in the air. */
function fly(state: WoodsState, acorn: Acorn, events: Events): boolean {
  const { map, tuning } = state.setup;
  acorn.vy += tuning.acorn.gravity / TICKS_PER_SECOND;
  acorn.x += acorn.vx / TICKS_PER_SECOND;
  acorn.y += acorn.vy / TICKS_PER_SECOND;

  const reach = centredAt(acorn, RADIUS.hitting, RADIUS.hitting);
  const target = monstersNear(state, acorn).find((monster) =>
    overlap(hurtBoxOfMonster(monster), reach),
  );
  const [bramble] = cellsUnder(state.terrain, reach, Tile.bramble);
  const isWalled = touches(state.terrain, centredAt(acorn, RADIUS.passing, RADIUS.passing), SOLID);
  if (target?.kind === "beetle" || target?.kind === "bat") {
    state.monsters[target.index] = { isOut: true, leap: 0 };
    state.knockedOut.push(target.index);
    state.knockedOutBy = { ...state.knockedOutBy, [target.index]: acorn.player };
    const value = MONSTER_KINDS.indexOf(target.kind);
    events.oneShot("knock-out", { x: target.x, y: target.y, value });
  } else if (bramble !== undefined) {
    clearConnected(state, bramble, "bramble", events);
  } else if (target || isWalled) {
    events.oneShot("clink", { x: acorn.x, y: acorn.y });
  } else {
    return acorn.y < map.height * TILE;
  }
  return false;
}
