/**
 * Lets each one-shot through once, though a rollback plays its tick again. A correction may move an
 * event by a few ticks or pixels, so one that comes again is paired with the nearest of its kind.
 */

import type { GameEvent, OneShot } from "../../shared/events.ts";

export class EventFilter {
  /** Those that were shown, in ticks that may yet be played again. */
  private shown: OneShot[] = [];

  /** For ticks that are played for the first time. */
  fresh(events: readonly GameEvent[]): GameEvent[] {
    for (const event of events) if (event.kind === "one-shot") this.shown.push({ ...event });
    return events.filter((event) => event.kind !== "music");
  }

  /** Takes the events of all unconfirmed ticks, and returns those that have not been shown. */
  replayed(events: readonly GameEvent[]): GameEvent[] {
    const unpaired = new Set(this.shown);
    const pair = (shot: OneShot, tolerance: number) => {
      const distance = ({ tick }: OneShot) => Math.abs(tick - shot.tick);
      const [twin] = [...unpaired]
        .filter(({ name, player }) => name === shot.name && player === shot.player)
        .sort((one, other) => distance(one) - distance(other));
      if (!twin || distance(twin) > tolerance) return false;
      twin.tick = shot.tick;
      return unpaired.delete(twin);
    };
    const shots = events.filter((event) => event.kind === "one-shot");
    const moved = shots.filter((shot) => !pair(shot, 0));
    return this.fresh(moved.filter((shot) => !pair(shot, Number.POSITIVE_INFINITY)));
  }

  forgetUpTo(confirmed: number): void {
    this.shown = this.shown.filter(({ tick }) => tick > confirmed);
  }
}
