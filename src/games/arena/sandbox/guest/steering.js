// @ts-check
/** @import { Cells, GuestConfig } from "./types.ts" */

/**
 * The geometry of `pursue`, `escape` and `locked`. It reads the rows and not the frame, which a
 * bot may have changed. Tanks are given by number, and directions count clockwise from up.
 *
 * @param {GuestConfig} config
 * @param {Cells} rows
 */
export default function (config, rows) {
  const { unit, rowLength } = config;
  const { x, y, facing, status } = config.columns;
  const { abs, min, max } = Math;
  const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
  const size = config.tankSize * unit;
  const half = size / 2;
  const own = config.self * rowLength;
  const tanksEnd = config.names.length * rowLength;
  const mostX = config.width * unit - size;
  const mostY = config.height * unit - size;

  /** Closes the smaller gap until a shell would hit, and then drives at it. @param {number} target */
  function towards(target) {
    const across = rows[target * rowLength + x] - rows[own + x];
    const down = rows[target * rowLength + y] - rows[own + y];
    const wide = abs(across);
    const high = abs(down);
    const isSideways = wide < high ? wide >= half : high < half;
    if (isSideways) return across > 0 ? RIGHT : LEFT;
    return down > 0 ? DOWN : UP;
  }

  /** @param {number} target @param {number} direction Below 0 if the tank has not turned. */
  function isInLine(target, direction) {
    const across = rows[target * rowLength + x] - rows[own + x];
    const down = rows[target * rowLength + y] - rows[own + y];
    const way = direction < 0 ? rows[own + facing] : direction;
    if (way === UP || way === DOWN) return abs(across) < half && down > 0 === (way === DOWN);
    return abs(down) < half && across > 0 === (way === RIGHT);
  }

  /** @param {number} left @param {number} top */
  function isFree(left, top) {
    for (let row = 0; row < tanksEnd; row += rowLength) {
      if (row === own || rows[row + status] !== config.statuses.alive) continue;
      if (abs(rows[row + x] - left) < size && abs(rows[row + y] - top) < size) return false;
    }
    return true;
  }

  // The square of the distance after a move, which a wall or a tank may stop.
  /** @param {number} target @param {number} direction */
  function distanceAfter(target, direction) {
    const step = direction === UP || direction === LEFT ? -unit : unit;
    let left = rows[own + x];
    let top = rows[own + y];
    if (direction === UP || direction === DOWN) top = min(max(top + step, 0), mostY);
    else left = min(max(left + step, 0), mostX);
    const isStopped = !isFree(left, top);
    const across = rows[target * rowLength + x] - (isStopped ? rows[own + x] : left);
    const down = rows[target * rowLength + y] - (isStopped ? rows[own + y] : top);
    return across * across + down * down;
  }

  /** @param {number} target */
  function awayFrom(target) {
    let best = UP;
    let furthest = -1;
    for (let direction = UP; direction <= LEFT; direction++) {
      const distance = distanceAfter(target, direction);
      if (distance <= furthest) continue;
      best = direction;
      furthest = distance;
    }
    return best;
  }

  return { towards, awayFrom, isInLine };
}
