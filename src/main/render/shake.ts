import { reducesMotion } from "../platform/device-features.ts";
import type { Painter } from "./painter.ts";

/** Amplitude lost per second, in art pixels. */
const DECAY = 9;

/** Screen shake. Reduced motion turns it off. */
export class Shake {
  private endsAt = 0;

  add(pixels: number, time: number): void {
    this.endsAt = Math.max(this.endsAt, time + pixels / DECAY);
  }

  clear(): void {
    this.endsAt = 0;
  }

  apply(painter: Painter, time: number): void {
    const amplitude = (this.endsAt - time) * DECAY;
    if (amplitude <= 0 || reducesMotion()) return;
    painter.offset(Math.sin(time * 97) * amplitude, Math.cos(time * 71) * amplitude);
  }
}
