/** Board and patrol positions, as pure functions of the clock. */

import type { Point } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { type Board, TILE, type WoodsLevel } from "../../model/level.ts";

interface BoardPlace extends Point {
  /** Changes each time the board restarts or wraps. */
  lap: number;
}

/** How far past the level's top or bottom a board travels before it wraps. */
const WRAP_MARGIN = 2 * TILE;

/** The fractional number of cycles completed, each `length` pixels long. */
function cyclesAt(clock: number, length: number, speed: number, phase: number): number {
  return phase + (clock * speed) / TICKS_PER_SECOND / length;
}

/** The position (0 to 1) and direction of a back-and-forth motion. */
export function pingPong(clock: number, length: number, speed: number, phase: number) {
  const cycle = length < 1 ? 0.5 : cyclesAt(clock, 2 * length, speed, phase) % 1;
  return cycle < 0.5
    ? { along: 2 * cycle, heading: 1 as const }
    : { along: 2 - 2 * cycle, heading: -1 as const };
}

function pathLength({ dx, dy }: Board): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function boardAt(level: WoodsLevel, board: Board, clock: number): BoardPlace {
  const { x, y, dx, dy, speed, phase } = board;
  if (board.kind === "wrap") return wrappingAt(level, board, clock);
  if (board.kind === "restart") {
    const cycles = cyclesAt(clock, pathLength(board), speed, phase);
    return { x: x + dx * (cycles % 1), y: y + dy * (cycles % 1), lap: Math.floor(cycles) };
  }
  // Smoothstep slows it at the ends, where heroes get on.
  const { along } = pingPong(clock, pathLength(board), speed, phase);
  const eased = along * along * (3 - 2 * along);
  return { x: x + dx * eased, y: y + dy * eased, lap: 0 };
}

function wrappingAt(level: WoodsLevel, board: Board, clock: number): BoardPlace {
  const isLift = Math.abs(board.dy) > Math.abs(board.dx);
  const first = isLift ? -WRAP_MARGIN : -board.width;
  const span = isLift ? level.height * TILE + 2 * WRAP_MARGIN : level.width * TILE + board.width;
  const sign = Math.sign(isLift ? board.dy : board.dx);
  const start = ((isLift ? board.y : board.x) - first) / span;
  const cycles = start + sign * cyclesAt(clock, span, board.speed, board.phase);
  const lap = Math.floor(cycles);
  const place = first + (cycles - lap) * span;
  return isLift ? { x: board.x, y: place, lap } : { x: place, y: board.y, lap };
}

/** Whether a board will have started again within `warning` ticks. */
export function isAboutToRestart(
  level: WoodsLevel,
  board: Board,
  clock: number,
  warning: number,
): boolean {
  if (board.kind !== "restart") return false;
  return boardAt(level, board, clock + warning).lap !== boardAt(level, board, clock).lap;
}

/** Broad-phase test: false only if the board never comes within a tile of `x`. */
export function passesNear(board: Board, x: number): boolean {
  if (board.kind === "wrap") return true;
  const left = board.x + Math.min(board.dx, 0) - TILE;
  return x > left && x < left + Math.abs(board.dx) + board.width + 2 * TILE;
}

/** Whether the board's top ever passes these feet, and so could carry the hero away. */
export function reachesFeet(board: Board, { x, y }: Point, halfWidth: number): boolean {
  const isLift = Math.abs(board.dy) > Math.abs(board.dx);
  const spans = (at: number, from: number, travel: number, size: number, margin: number) =>
    at > from + Math.min(travel, 0) - margin && at < from + Math.max(travel, 0) + size + margin;
  const wraps = board.kind === "wrap";
  const isInLine = spans(x, board.x, wraps ? 0 : board.dx, board.width, halfWidth);
  const isLevel = spans(y, board.y, wraps ? 0 : board.dy, 0, 1);
  if (wraps) return isLift ? isInLine : isLevel;
  return isInLine && isLevel;
}
