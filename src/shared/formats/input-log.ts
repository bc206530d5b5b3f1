/** One player's action list for every tick, run-length encoded. */

import type { ActionList } from "../actions.ts";
import { decodeDigits, encodeDigits } from "./digits.ts";
import type { Track } from "./replay.ts";

interface Span {
  list: number;
  /** The log's length at the end of this span. */
  until: number;
}

export class InputLog {
  private readonly lists: ActionList[] = [];
  private readonly indexOfList = new Map<string, number>();
  private readonly spans: Span[] = [];

  /** Null unless the track is whole and exactly `ticks` long. */
  static read({ lists, runs }: Track, ticks: number): InputLog | null {
    const numbers = decodeDigits(runs);
    if (!numbers) return null;
    const inputLog = new InputLog();
    for (let index = 0; index < numbers.length; index += 2) {
      const list = lists[numbers[index] ?? -1];
      const duration = numbers[index + 1];
      if (!list || !duration) return null;
      inputLog.append(list, duration);
    }
    return inputLog.length === ticks ? inputLog : null;
  }

  get length(): number {
    return this.spans.at(-1)?.until ?? 0;
  }

  append(actions: ActionList, ticks = 1): void {
    const key = JSON.stringify(actions);
    let list = this.indexOfList.get(key);
    if (list === undefined) {
      list = this.lists.push([...actions]) - 1;
      this.indexOfList.set(key, list);
    }
    const last = this.spans.at(-1);
    if (last?.list === list) last.until += ticks;
    else this.spans.push({ list, until: this.length + ticks });
  }

  /** The list that takes the round from `tick` to the next. */
  at(tick: number): ActionList {
    let low = 0;
    let high = this.spans.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.spans[middle]?.until ?? 0) > tick) high = middle;
      else low = middle + 1;
    }
    return this.lists[this.spans[low]?.list ?? -1] ?? [];
  }

  /** Serialises the first `ticks` for a replay. */
  write(ticks: number): Track {
    const numbers: number[] = [];
    let from = 0;
    let listsUsed = 0;
    for (const { list, until } of this.spans) {
      if (from >= ticks) break;
      numbers.push(list, Math.min(until, ticks) - from);
      listsUsed = Math.max(listsUsed, list + 1);
      from = until;
    }
    return { lists: this.lists.slice(0, listsUsed), runs: encodeDigits(numbers) };
  }
}
