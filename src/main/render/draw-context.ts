import type { Atlas } from "./atlas.ts";
import type { Painter } from "./painter.ts";

/** All that is needed to draw something in the present frame. A game may add to it. */
export interface DrawContext<Sprite extends string> {
  painter: Painter;
  atlas: Atlas<Sprite>;
  /** Game seconds. */
  time: number;
  /** Reduced motion: nothing flashes, and nothing moves that need not. */
  isMotionReduced: boolean;
}
