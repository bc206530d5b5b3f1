import { reducesMotion } from "../platform/device-features.ts";
import type { Painter } from "./painter.ts";

/** Art pixels of swing that die away each second. */
const DECAY = 9;

/** A jolt of the whole picture. Reduced motion turns it off. */
export class Shake {
  private stillAt = 0;

  add(pixels: number, time: number): void {
    this.stillAt = Math.max(this.stillAt, time + pixels / DECAY);
  }

  clear(): void {
    this.stillAt = 0;
  }

  apply(painter: Painter, time: number): void {
    const swing = (this.stillAt - time) * DECAY;
    if (swing <= 0 || reducesMotion()) return;
    painter.offset(Math.sin(time * 97) * swing, Math.cos(time * 71) * swing);
  }
}
