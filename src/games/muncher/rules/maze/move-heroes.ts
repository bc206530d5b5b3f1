/** Pip runs until a wall stops him. A turn is buffered until possible, and cuts the corner. */

import {
  type ActionList,
  DIRECTION_NAMES,
  type DirectionName,
  isDirectionName,
} from "../../../../shared/actions.ts";
import { type Ground, isOpen, REVERSE } from "../../model/cells.ts";
import { CELL } from "../../model/snapshot.ts";
import { pastMiddle, shift, strideOf } from "../motion.ts";
import { type Events, freeHeroes, type Hero, type MazeState } from "../state.ts";

/** Buffers turns, during pauses too. Pressing the current direction cancels one. */
export function bufferTurns(state: MazeState, actions: readonly ActionList[]): void {
  for (const hero of freeHeroes(state)) {
    const asked = actions[hero.player]?.findLast(isDirectionName);
    if (asked) hero.turn = asked === hero.facing ? null : asked;
  }
}

export function moveHeroes(state: MazeState, events: Events): void {
  const { map, tuning } = state.setup;
  const stride = strideOf(tuning.speeds.hero);
  for (const hero of freeHeroes(state)) {
    if (hero.turn && canTurn(map.ground, hero, hero.turn, tuning.cornering * CELL)) {
      hero.facing = hero.turn;
      hero.turn = null;
    }
    const { x: xBefore, isMoving: wasMoving } = hero;
    run(map.ground, hero, stride);
    recentre(map.ground, hero, stride);

    const { x, y, player } = hero;
    if (Math.abs(x - xBefore) > CELL) events.oneShot("tunnel", { x, y, player });
    if (wasMoving && !hero.isMoving) events.oneShot("bump", { x, y, player });
  }
}

/** An opening can be taken from a little before its middle until Pip has left its cell. */
function canTurn(ground: Ground, hero: Hero, turn: DirectionName, cornering: number): boolean {
  const isWayOpen = isOpen(ground, hero, turn);
  if (turn === REVERSE[hero.facing]) return isWayOpen || pastMiddle(hero) > 0;
  return isWayOpen && pastMiddle(hero) >= -cornering;
}

function run(ground: Ground, hero: Hero, stride: number): void {
  const room = isOpen(ground, hero, hero.facing) ? stride : -pastMiddle(hero);
  hero.isMoving = room > 0;
  if (hero.isMoving) shift(ground, hero, hero.facing, Math.min(room, stride));
}

/** After an off-centre turn he also slides to the centre line, so cornering gains ground. */
function recentre(ground: Ground, hero: Hero, stride: number): void {
  for (const side of DIRECTION_NAMES) {
    if (side === hero.facing || side === REVERSE[hero.facing]) continue;
    const short = -pastMiddle(hero, side);
    if (short > 0) shift(ground, hero, side, Math.min(short, stride));
  }
}
