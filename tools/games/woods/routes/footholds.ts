/**
 * An optimistic navigation graph for the search's heuristic: the cells in which a hero can stand,
 * and what a jump from each might reach. It ignores time and monsters, and treats a board as being
 * everywhere on its path at once.
 */

import { Chapter, TILE } from "../../../../src/games/woods/model/level.ts";
import { SOLID, Tile, tileAt } from "../../../../src/games/woods/model/terrain.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import { boardAt } from "../../../../src/games/woods/rules/steps/paths.ts";

export interface Foothold {
  cell: number;
  /** Edge costs, in pixels of running, to other footholds and to pickups. */
  leaps: Map<number, number>;
  touches: Map<number, number>;
}

const WALL = SOLID & ~(Tile.falseFloor | Tile.bramble);
const FLOOR = (SOLID | Tile.branch) & ~Tile.spikes;
const SHARP = Tile.thorns | Tile.hangingThorns;
const PRIZE = Tile.star | Tile.firefly | Tile.door;
/** In rows. A board may be anywhere within its row. */
const RISE = { jump: 3, board: 4, bounce: 6 };
const LEAP_COST = 12;
/** Seconds from leaving a ledge, through a late and full jump, until the fall is at full speed. */
const HANG_TIME = 0.65;

export function buildFootholdGraph(state: WoodsState): Map<number, Foothold> {
  const { terrain } = state;
  const boards = cellsAboveBoards(state);
  const footholds = new Map<number, Foothold>();
  for (const cell of terrain.cells.keys()) {
    const [column, row] = [cell % terrain.columns, Math.floor(cell / terrain.columns)];
    const beneath = tileAt(terrain, column, row + 1);
    const isBuried = terrain.cells[cell] === Tile.falseFloor && beneath === Tile.falseFloor;
    if (!(beneath & FLOOR || boards.has(cell)) || isBuried || !hasRoom(state, column, row))
      continue;
    footholds.set(cell, { cell, leaps: new Map(), touches: new Map() });
  }
  for (const foothold of footholds.values()) addLeaps(state, foothold, footholds, boards);
  return footholds;
}

/** The footholds to which some chain of leaps leads. */
export function footholdsFrom(start: WoodsState, cell: number): number[] {
  const footholds = buildFootholdGraph(start);
  const reached = new Set([cell]);
  for (const from of reached) {
    for (const to of footholds.get(from)?.leaps.keys() ?? []) reached.add(to);
  }
  return [...reached];
}

function hasRoom({ terrain, setup }: WoodsState, column: number, row: number): boolean {
  if (tileAt(terrain, column, row) & (WALL | SHARP)) return false;
  return setup.map.slideAndThrow || !(tileAt(terrain, column, row - 1) & WALL);
}

function cellsAboveBoards({ setup: { map } }: WoodsState): Set<number> {
  const cells = new Set<number>();
  for (const board of map.boards) {
    for (let phase = 0; phase < 1; phase += 1 / 2000) {
      const { x, y } = boardAt(map, { ...board, phase }, 0);
      const row = Math.round(y / TILE) - 1;
      for (let column = Math.floor(x / TILE); column * TILE < x + board.width; column++) {
        if (column >= 0 && column < map.width) cells.add(row * map.width + column);
      }
    }
  }
  return cells;
}

/** Floods the air from a foothold: upwards and sideways first, then downwards and sideways. */
function addLeaps(
  state: WoodsState,
  from: Foothold,
  footholds: Map<number, Foothold>,
  boards: Set<number>,
): void {
  const { terrain, setup } = state;
  const { columns, rows } = terrain;
  const [startColumn, startRow] = [from.cell % columns, Math.floor(from.cell / columns)];
  const isSprung = tileAt(terrain, startColumn, startRow + 1) === Tile.mushroom;
  const rise = isSprung ? RISE.bounce : boards.has(from.cell) ? RISE.board : RISE.jump;
  const sides = setup.map.chapter === Chapter.run ? [1] : [1, -1];
  const reachAt = (row: number) => {
    const seconds = HANG_TIME + ((row - startRow + rise) * TILE) / setup.tuning.fastestFall;
    return setup.map.standingJump ? 1 : (setup.tuning.run * seconds) / TILE + 1;
  };

  const seen = new Set<number>();
  // `flown` counts columns in either direction, so that doubling back uses up the jump's range.
  const open: [column: number, row: number, flown: number, isRising: boolean][] = [
    [startColumn, startRow, 0, true],
  ];
  for (const [column, row, flown, isRising] of open) {
    const cell = row * columns + column;
    const isInRange = row >= startRow - rise && row <= rows;
    if (!isInRange || flown > reachAt(row)) continue;
    if (!hasRoom(state, column, row) || seen.has(2 * cell + Number(isRising))) continue;
    seen.add(2 * cell + Number(isRising));

    const across = flown * TILE;
    const isStep = row === startRow && across <= TILE;
    const cost = isStep ? across : across + (Math.abs(row - startRow) * TILE) / 2 + LEAP_COST;
    if (footholds.has(cell) && cell !== from.cell) from.leaps.set(cell, cost);
    for (const touched of [cell, cell - columns]) {
      if ((terrain.cells[touched] ?? 0) & PRIZE) from.touches.set(touched, cost);
    }
    for (const side of sides) open.push([column + side, row, flown + 1, isRising]);
    if (isRising) open.push([column, row - 1, flown, true]);
    if (tileAt(terrain, column, row + 1) !== Tile.branch)
      open.push([column, row + 1, flown, false]);
  }
}
