/** Input that devices have sent, and that the agreed log may not hold yet. */

import type { ActionList } from "../../shared/actions.ts";
import type { Offer } from "./packet.ts";

/** One device's lists, by track and then by tick. */
export class OfferedInput {
  private readonly tracks = new Map<number, Map<number, ActionList>>();

  at(track: number, tick: number): ActionList | undefined {
    return this.tracks.get(track)?.get(tick);
  }

  set(track: number, tick: number, list: ActionList): void {
    const lists = this.tracks.get(track) ?? new Map<number, ActionList>();
    this.tracks.set(track, lists.set(tick, list));
  }

  /** Each track's first unbroken run of lists at or after `tick`. */
  offersFrom(tick: number): Offer[] {
    return [...this.tracks].flatMap(([track, byTick]) => {
      const from = Math.min(...[...byTick.keys()].filter((key) => key >= tick));
      const lists: ActionList[] = [];
      for (let list = byTick.get(from); list; list = byTick.get(from + lists.length))
        lists.push(list);
      return lists.length > 0 ? [{ track, from, lists }] : [];
    });
  }

  /** Keeps the ticks from `from` up to `to`. */
  keep(from: number, to: number): void {
    for (const lists of this.tracks.values()) {
      for (const tick of lists.keys()) if (tick < from || tick >= to) lists.delete(tick);
    }
  }

  keepTracks(tracks: readonly number[]): void {
    for (const track of this.tracks.keys()) if (!tracks.includes(track)) this.tracks.delete(track);
  }
}
