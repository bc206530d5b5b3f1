/** When things last happened, for animations that play from a moment on. Times are game seconds. */
export class Moments {
  private readonly times = new Map<string, number>();

  /** `subject` tells apart the players or places to which the same thing can happen. */
  note(name: string, time: number, subject = 0): void {
    this.times.set(`${name} ${subject}`, time);
  }

  /** Endless if it has not happened. */
  since(name: string, time: number, subject = 0): number {
    return Math.max(time - (this.times.get(`${name} ${subject}`) ?? Number.NEGATIVE_INFINITY), 0);
  }

  clear(): void {
    this.times.clear();
  }
}
