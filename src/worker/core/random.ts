/** Seeded random numbers (mulberry32). The generator is plain data, and lives in the state. */

export interface Random {
  counter: number;
}

export function createRandom(seed: number): Random {
  return { counter: seed >>> 0 };
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  random.counter = (random.counter + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(random.counter ^ (random.counter >>> 15), random.counter | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x1_0000_0000;
}

export function below(random: Random, limit: number): number {
  return Math.floor(fraction(random) * limit);
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

export function pick<Item>(random: Random, items: readonly [Item, ...Item[]]): Item;
export function pick<Item>(random: Random, items: readonly Item[]): Item | undefined;
export function pick<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items[below(random, items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(below(random, result.length + 1), 0, item);
  return result;
}
