/** Moving boards, and the dotted paths that show where they go. Lengths are pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { type Board, TILE } from "../model/level.ts";
import type { Context } from "./context.ts";

const DOT_SPACING = 10;
const BLINKS_A_SECOND = 3;

export function drawBoard(
  context: Context,
  board: Board,
  { x, y }: Point,
  isWarning = false,
): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const sprite = board.kind === "restart" ? "board-frail" : "board";
  const isFaint = isWarning && (isMotionReduced || (time * BLINKS_A_SECOND) % 1 < 0.5);
  const opacity = isFaint ? 0.45 : 1;
  const left = x + (isWarning && !isMotionReduced ? 0.7 * Math.sin(time * 50) : 0);
  for (let along = TILE; along < board.width - TILE; along += TILE) {
    atlas.place(painter, sprite, 1, left + along, y, opacity);
  }
  // The shortest boards are their two ends, squeezed.
  const end = Math.min(TILE, board.width / 2);
  atlas.place(painter, sprite, 0, left, y, opacity, end);
  atlas.place(painter, sprite, 2, left + board.width - end, y, opacity, end);
}

/** Draws the dots between `left` and the right of the screen. A board that wraps has no ends. */
export function drawPath({ painter, atlas }: Context, board: Board, left: number): void {
  if (board.kind === "wrap") return;
  const steps = Math.ceil(Math.hypot(board.dx, board.dy) / DOT_SPACING);
  for (let step = 0; step <= steps; step++) {
    const x = board.x + board.width / 2 + (board.dx * step) / steps;
    if (x < left || x > left + painter.width) continue;
    const isEnd = step === 0 || step === steps;
    const y = board.y + 3 + (board.dy * step) / steps;
    atlas.draw(painter, isEnd ? "path-end" : "path-dot", 0, x, y, isEnd ? 0.85 : 0.6);
  }
}
