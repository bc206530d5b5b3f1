/** Where the bounds cross, `most` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The remainder, which is never negative. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}
