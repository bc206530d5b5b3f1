import { Chapter, TILE } from "../../model/level.ts";
import { Tile } from "../../model/terrain.ts";
import type { Hero, WoodsState } from "../state.ts";
import { HERO, standingAt, touches } from "./boxes.ts";
import { reachesFeet } from "./paths.ts";

const SAFE_FLOOR = Tile.earth | Tile.block | Tile.branch;
const UNSAFE_FLOOR = Tile.spikes | Tile.falseFloor | Tile.bramble;

/** Whether the hero can stay here indefinitely, unharmed, with no input. */
export function isOnSafeGround(state: WoodsState, hero: Hero): boolean {
  const { terrain, setup } = state;
  if (!hero.grounded || hero.board !== null || hero.slid > 0) return false;
  if (setup.map.chapter === Chapter.run && hero.vx !== 0) return false;
  // `grounded` is still set on the tick on which a false floor drops.
  const soles = standingAt({ x: hero.x, y: hero.y + 1 }, HERO.halfWidth, 1);
  if (!touches(terrain, soles, SAFE_FLOOR) || touches(terrain, soles, UNSAFE_FLOOR)) return false;
  if (setup.map.boards.some((board) => reachesFeet(board, hero, HERO.halfWidth))) return false;
  return !setup.map.monsters.some(({ kind, x, y, stretch }, index) => {
    const top = y - TILE - (kind === "hopper" ? setup.tuning.hopper.height : 0);
    const isInPath = hero.x > x - TILE && hero.x < x + stretch + TILE;
    return isInPath && hero.y > top && hero.y - HERO.height < y && !state.monsters[index]?.isOut;
  });
}
