/** A binary heap of crossings, from which the cheapest is taken first. */

/** Exceeds any crossing's index, so that a cost and a crossing pack into one number. */
const SPAN = 1 << 17;

export class PriorityQueue {
  private readonly entries: number[] = [];

  get size(): number {
    return this.entries.length;
  }

  add(crossing: number, cost: number): void {
    const { entries } = this;
    const entry = Math.round(cost) * SPAN + crossing;
    let index = entries.length;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      const above = entries[parent] ?? 0;
      if (above <= entry) break;
      entries[index] = above;
      index = parent;
    }
    entries[index] = entry;
  }

  take(): number {
    const { entries } = this;
    const cheapest = entries[0] ?? 0;
    const last = entries.pop() ?? 0;
    let index = 0;
    for (let child = 1; child < entries.length; child = 2 * index + 1) {
      if (child + 1 < entries.length && (entries[child + 1] ?? 0) < (entries[child] ?? 0)) child++;
      const below = entries[child] ?? 0;
      if (last <= below) break;
      entries[index] = below;
      index = child;
    }
    if (entries.length > 0) entries[index] = last;
    return cheapest & (SPAN - 1);
  }
}
