/** Repeatable randomness, so that a picture is the same in every build. */

/** A number from 0 up to 1 that depends only on the two whole numbers given. */
export function random(first: number, second = 0): number {
  let bits = Math.imul(first + 7, 0x27d4eb2d) ^ Math.imul(second + 13, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Rolling hills from 0 to 1, about one unit apart. */
export function noise(x: number, y = 0): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const along = (line: number) => mix(random(column, line), random(column + 1, line), x - column);
  return mix(along(row), along(row + 1), y - row);
}
