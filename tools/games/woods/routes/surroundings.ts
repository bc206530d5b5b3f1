/** Tests for what is near the hero, used to prune moves and merge equivalent states. */

import { Chapter, TILE } from "../../../../src/games/woods/model/level.ts";
import { heroOf } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import { boardAt } from "../../../../src/games/woods/rules/steps/paths.ts";

const NEAR = 7 * TILE;
/** Ticks within which moving things count as being in the same place. */
const MOMENT = 8;

function isWithin(at: number, from: number, length: number): boolean {
  return Math.abs(at - from - length / 2) < Math.abs(length) / 2 + NEAR;
}

function isNear(state: WoodsState, x: number, y: number, width: number, height = 0): boolean {
  const hero = heroOf(state);
  return isWithin(hero.x, x, width) && isWithin(hero.y, y, height);
}

/** Whether the path of a board or a patrol is near, or a hopper is in the air. */
export function isAmongMovers(state: WoodsState): boolean {
  const { map } = state.setup;
  return (
    map.boards.some((board) => {
      const { kind, x, y, dx, dy, width } = board;
      if (kind !== "wrap") return isNear(state, x + Math.min(dx, 0), y, Math.abs(dx) + width, dy);
      const isLift = boardAt(map, board, 0).x === boardAt(map, board, 1).x;
      return isLift
        ? isNear(state, x, 0, width, map.height * TILE)
        : isNear(state, 0, y, map.width * TILE);
    }) ||
    map.monsters.some(({ kind, x, y, stretch }, index) => {
      const { isOut, leap = 0 } = state.monsters[index] ?? {};
      return kind === "hopper" ? leap > 0 : !isOut && stretch > 0 && isNear(state, x, y, stretch);
    })
  );
}

export function isNearTarget(state: WoodsState): boolean {
  return state.setup.map.monsters.some(
    ({ kind, x, y, stretch }, index) =>
      (kind === "beetle" || kind === "bat") &&
      !state.monsters[index]?.isOut &&
      isNear(state, x, y, stretch),
  );
}

/** A coarse key for the visited set: states that share it have much the same future. */
export function stateKey(state: WoodsState): string {
  const { x, y, vx, slid, grounded, facing } = heroOf(state);
  const isAutomatic = state.setup.map.chapter === Chapter.run;
  const isTimed = isAmongMovers(state) || (isAutomatic && x === Math.round(x) && vx === 0);
  return [
    Math.round(x / (isAutomatic ? 2 : 4)),
    Math.round(y / 4),
    Math.round(vx / 100),
    vx === 0 && facing,
    grounded,
    Math.ceil(slid / MOMENT),
    isTimed && Math.floor(state.tick / (isAutomatic && vx === 0 ? 1 : MOMENT)),
    Math.ceil(Math.max(0, ...state.monsters.map(({ leap }) => leap)) / MOMENT),
    state.acorns.map((acorn) => Math.round(acorn.vy / 30)),
    state.drops.length,
    state.knockedOut.length,
    state.terrain.revision,
  ].join();
}
