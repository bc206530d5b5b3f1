/** Remembers when something last happened to each of many things, in game seconds. */

/** Nothing is animated for longer than this after it happens. */
const MEMORY = 5;

export class Stopwatches<Key> {
  private readonly starts = new Map<Key, number>();

  /** Starts afresh, unless it was started less than `gap` ago. Returns whether it did. */
  start(key: Key, time: number, gap = 0): boolean {
    if (this.since(key, time) < gap) return false;
    this.starts.set(key, time);
    return true;
  }

  /** Infinite if it has not happened. */
  since(key: Key, time: number): number {
    return Math.max(time - (this.starts.get(key) ?? -Infinity), 0);
  }

  dropStale(time: number): void {
    for (const [key, start] of this.starts) if (time - start > MEMORY) this.starts.delete(key);
  }

  clear(): void {
    this.starts.clear();
  }
}
