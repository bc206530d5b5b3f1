/** Choosing the tiles of a ground that is laid out in cells. */

/** A material has a tile for each way of filling four cells that meet. */
export const CORNER_SETS = 16;

/** Which of them lies at a cell's top left corner. 0 is the one with nothing in it. */
export function cornerTile(
  column: number,
  row: number,
  isFilled: (column: number, row: number) => boolean,
): number {
  let tile = 0;
  for (const corner of [0, 1, 2, 3]) {
    if (isFilled(column - 1 + (corner & 1), row - 1 + (corner >> 1))) tile |= 1 << corner;
  }
  return tile;
}

/** From 0 up to 1, and always the same for one cell and one `salt`. */
export function cellNoise({ column, row }: { column: number; row: number }, salt: number): number {
  return Math.abs(Math.sin(column * 12.9898 + row * 78.233 + salt * 37.719) * 43758.5453) % 1;
}
