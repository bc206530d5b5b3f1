/** When each event last happened, for timing animations. Times are game seconds. */
export class EventTimes<Name extends string = string> {
  private readonly times = new Map<Name, Map<number, number>>();

  /** `subject` tells apart the players, things or places to which the same thing can happen. */
  note(name: Name, time: number, subject = 0): void {
    const bySubject = this.times.get(name) ?? new Map<number, number>();
    this.times.set(name, bySubject.set(subject, time));
  }

  /** Infinite if it has not happened. */
  since(name: Name, time: number, subject = 0): number {
    return Math.max(time - (this.times.get(name)?.get(subject) ?? Number.NEGATIVE_INFINITY), 0);
  }

  /** Bounds memory in a game that keeps creating new subjects. */
  dropOlder(seconds: number, time: number): void {
    for (const bySubject of this.times.values()) {
      for (const [subject, noted] of bySubject)
        if (time - noted > seconds) bySubject.delete(subject);
    }
  }

  clear(): void {
    this.times.clear();
  }
}
