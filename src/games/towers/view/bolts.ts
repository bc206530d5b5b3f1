/** The lightning that is in the air, gathered from one-shots. Points are in map cells. */

import type { SpawnPoint } from "../../../main/render/particles.ts";
import type { Point } from "../../../shared/geometry.ts";

export const BOLT_SECONDS = 0.24;
/** The oldest make way, which bounds the work of drawing them. */
export const MAX_BOLTS = 10;

export interface Bolt {
  /** The id of the tower or enemy that it comes from. */
  source: number;
  born: number;
  /** What it strikes, in order. */
  points: Point[];
}

export class Bolts {
  private bolts: Bolt[] = [];

  /** Strikes from one source at one moment make one chain. */
  strike(source: number, at: SpawnPoint): void {
    const { born } = at;
    const last = this.bolts.at(-1);
    if (last?.source === source && last.born === born) last.points.push(at);
    else if (this.bolts.push({ source, born, points: [at] }) > MAX_BOLTS) this.bolts.shift();
  }

  liveAt(time: number): readonly Bolt[] {
    if (this.bolts.length > 0) {
      this.bolts = this.bolts.filter(({ born }) => time < born + BOLT_SECONDS);
    }
    return this.bolts;
  }

  clear(): void {
    this.bolts = [];
  }
}
