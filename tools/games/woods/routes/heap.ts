/** A binary min-heap. */

export class Heap<Item> {
  private readonly entries: { rank: number; item: Item }[] = [];

  get lowestRank(): number {
    return this.rankAt(0);
  }

  push(item: Item, rank: number): void {
    let index = this.entries.push({ rank, item }) - 1;
    while (index > 0 && this.rankAt((index - 1) >> 1) > rank) {
      index = this.swap(index, (index - 1) >> 1);
    }
  }

  pop(): Item | undefined {
    this.swap(0, this.entries.length - 1);
    const lowest = this.entries.pop();
    for (let index = 0; ; ) {
      const left = 2 * index + 1;
      const child = this.rankAt(left + 1) < this.rankAt(left) ? left + 1 : left;
      if (this.rankAt(child) >= this.rankAt(index)) return lowest?.item;
      index = this.swap(index, child);
    }
  }

  private rankAt(index: number): number {
    return this.entries[index]?.rank ?? Number.POSITIVE_INFINITY;
  }

  private swap(from: number, to: number): number {
    const [first, second] = [this.entries[from], this.entries[to]];
    if (first && second) [this.entries[from], this.entries[to]] = [second, first];
    return to;
  }
}
