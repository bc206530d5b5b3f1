/** Tells drawing from moving the map: one finger draws, and two pinch and pan. */

import type { Point } from "../../../shared/geometry.ts";

export type Intent = "draw" | "erase" | "pan";

interface Surface {
  begin(point: Point, erases: boolean): void;
  extend(point: Point): void;
  finish(): void;
  cancel(): void;
  drag(from: Point, to: Point, scale: number): void;
}

export class Gestures {
  private readonly fingers = new Map<number, Point>();
  private isDrawing = false;

  constructor(private readonly surface: Surface) {}

  /** The fingers of a pinch land one after the other, so the second cancels the first's stroke. */
  press(finger: number, point: Point, intent: Intent): void {
    this.fingers.set(finger, point);
    if (this.isDrawing) this.surface.cancel();
    this.isDrawing = this.fingers.size === 1 && intent !== "pan";
    if (this.isDrawing) this.surface.begin(point, intent === "erase");
  }

  move(finger: number, point: Point): void {
    if (!this.fingers.has(finger)) return;
    const before = this.grip();
    this.fingers.set(finger, point);
    const after = this.grip();
    if (this.isDrawing) this.surface.extend(point);
    else this.surface.drag(before.middle, after.middle, after.spread / before.spread);
  }

  /** The finger that is left after a pinch goes on panning, and draws nothing. */
  lift(finger: number, end: "finish" | "cancel" = "finish"): void {
    if (!this.fingers.delete(finger) || !this.isDrawing) return;
    this.isDrawing = false;
    this.surface[end]();
  }

  /** For `pointercancel`, as when the system takes over an edge swipe. */
  lose(finger: number): void {
    this.lift(finger, "cancel");
  }

  private grip(): { middle: Point; spread: number } {
    const [first = { x: 0, y: 0 }, second = first] = this.fingers.values();
    return {
      middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
      spread: Math.max(Math.hypot(first.x - second.x, first.y - second.y), 1),
    };
  }
}
