/** Hero collision against tiles and boards, resolved one axis at a time. */

import { TILE } from "../../model/level.ts";
import { SOLID, Tile } from "../../model/terrain.ts";
import type { Hero, WoodsState } from "../state.ts";
import { bodyOf, HERO, heightOf, standingAt, touches } from "./boxes.ts";
import { boardAt, passesNear } from "./paths.ts";

/** Absorbs rounding when feet and a board's top are compared. */
const EPSILON = 0.01;

function fits({ terrain }: WoodsState, hero: Hero, dx: number, dy: number): boolean {
  return !touches(terrain, bodyOf(hero, dx, dy), SOLID);
}

/** Returns false if a wall stopped it. Feet that only just clip a ledge are lifted onto it. */
export function sweepSideways(state: WoodsState, hero: Hero, dx: number): boolean {
  if (!fits(state, hero, dx, 0)) {
    const lift = hero.y - Math.floor(hero.y / TILE) * TILE;
    const clipsLedge = lift <= state.setup.tuning.cornerCorrection && fits(state, hero, dx, -lift);
    if (!clipsLedge) {
      const reach = Math.sign(dx) * HERO.halfWidth;
      hero.x = (dx > 0 ? Math.floor : Math.ceil)((hero.x + dx + reach) / TILE) * TILE - reach;
      return false;
    }
    hero.y -= lift;
  }
  hero.x += dx;
  return true;
}

/** Returns false if a ceiling stopped it. A head that only just clips a corner slips round it. */
export function sweepUp(state: WoodsState, hero: Hero, dy: number, correction: number): boolean {
  for (let nudge = 0; nudge <= correction; nudge++) {
    const side = [nudge, -nudge].find((dx) => fits(state, hero, dx, dy));
    if (side === undefined) continue;
    hero.x += side;
    hero.y += dy;
    return true;
  }
  hero.y = Math.ceil((hero.y + dy - heightOf(hero)) / TILE) * TILE + heightOf(hero);
  return false;
}

/** Returns whether it came down on a tile. */
export function sweepDown({ terrain }: WoodsState, hero: Hero, dy: number): boolean {
  const floor = Math.ceil(hero.y / TILE) * TILE;
  const beneath = standingAt({ x: hero.x, y: floor + 1 }, HERO.halfWidth, 1);
  const lands = hero.y + dy >= floor && touches(terrain, beneath, SOLID | Tile.branch);
  hero.y = lands ? floor : hero.y + dy;
  return lands;
}

/** Lands the hero on the highest board whose top the feet have crossed since y was `from`. */
export function landOnBoard(state: WoodsState, hero: Hero, from: number): void {
  const { clock } = state;
  const { map } = state.setup;
  hero.board = null;
  for (const [index, board] of map.boards.entries()) {
    if (!passesNear(board, hero.x)) continue;
    const now = boardAt(map, board, clock);
    const isAbove =
      hero.x + HERO.halfWidth > now.x && hero.x - HERO.halfWidth < now.x + board.width;
    if (!isAbove || hero.y < now.y) continue;
    const before = boardAt(map, board, clock - 1);
    if (before.lap !== now.lap || from > Math.max(before.y, now.y) + EPSILON) continue;
    // A lift that would crush its rider against a ceiling passes through instead.
    if (!fits(state, hero, 0, now.y - hero.y)) continue;
    hero.y = now.y;
    hero.board = index;
  }
}
