/**
 * Positions the top left corner of the minimum viewport, in level pixels and game time. It looks
 * ahead in the direction of travel, and follows the ground that the heroes last stood on rather
 * than each jump. A taller window shows more around the same position.
 */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { Chapter, TILE, VIEW, type WoodsLevel } from "../model/level.ts";

export interface CameraTarget extends Point {
  isGrounded: boolean;
  /** Left behind by the leader, so it stays in view only while there is room for all. */
  isTrailing?: boolean;
}

/** The maximum look-ahead, and how much each pixel of travel adds to it. */
const LEAD = { most: 46, gain: 0.5 };
/** From the left edge to an automatic runner, and the pixels a second at which it catches up. */
const RUNNER = { margin: 48, pursuit: 420 };
/** The feet's distance from the top edge: at rest, and the minimum during a jump. */
const FEET = { resting: 152, highest: 64 };
/** Hard minimum distance from each edge to any hero's feet. */
const MARGIN = { side: 20, top: 30, bottom: 26 };
/** Exponential smoothing rates, per second. */
const EASE = { sideways: 11, upward: 4.5, downward: 8 };

export class Camera implements Point {
  x = 0;
  y = 0;
  private lead = 0;
  private footing = 0;
  private last: { time: number; x: number; count: number } | null = null;

  constructor(private readonly level: Pick<WoodsLevel, "chapter" | "width" | "height">) {}

  /** How far above its lowest place it is. */
  get risen(): number {
    return this.level.height * TILE - VIEW.height - this.y;
  }

  /** Makes the next `follow` snap instead of easing. */
  forget(): void {
    this.last = null;
  }

  /** With nobody to follow, it stays where it is. */
  follow(heroes: readonly CameraTarget[], width: number, time: number): void {
    const subjects = fitInView(heroes, width) ? heroes : heroes.filter((hero) => !hero.isTrailing);
    if (subjects.length > 0) {
      const [xs, ys] = [subjects.map(({ x }) => x), subjects.map(({ y }) => y)];
      const box = {
        left: Math.min(...xs),
        right: Math.max(...xs),
        top: Math.min(...ys),
        bottom: Math.max(...ys),
      };
      const seconds = this.last ? Math.max(time - this.last.time, 0) : Number.POSITIVE_INFINITY;
      const middle = (box.left + box.right) / 2;
      if (!this.last) this.lead = LEAD.most / 2;
      else if (this.last.count === subjects.length) this.lead += (middle - this.last.x) * LEAD.gain;
      this.lead = clamp(this.lead, -LEAD.most, LEAD.most);

      const isSettled = !this.last || subjects.every(({ isGrounded }) => isGrounded);
      this.moveSideways(box.left, box.right, width, seconds);
      this.moveUpAndDown(box.top, box.bottom, isSettled, seconds);
      this.last = { time, x: middle, count: subjects.length };
    }
    this.x = clamp(this.x, 0, Math.max(this.level.width * TILE - width, 0));
    this.y = clamp(this.y, 0, this.level.height * TILE - VIEW.height);
  }

  private moveSideways(left: number, right: number, width: number, seconds: number): void {
    if (this.level.chapter === Chapter.run) {
      // Favour the leader's view ahead, letting the others slip towards the left edge.
      const wanted = Math.min(right - RUNNER.margin, left - MARGIN.side);
      const reach = RUNNER.pursuit * seconds;
      this.x += clamp(wanted - this.x, -reach, reach);
    } else {
      const wanted = (left + right - width) / 2 + this.lead;
      this.x += (wanted - this.x) * (1 - Math.exp(-EASE.sideways * seconds));
    }
    this.x = clamp(this.x, right + MARGIN.side - width, left - MARGIN.side);
  }

  private moveUpAndDown(top: number, bottom: number, isSettled: boolean, seconds: number): void {
    const middle = (top + bottom) / 2;
    const highest = middle + FEET.resting - FEET.highest;
    this.footing = isSettled ? middle : clamp(this.footing, middle, highest);
    const gap = this.footing - FEET.resting - this.y;
    this.y += gap * (1 - Math.exp(-(gap > 0 ? EASE.downward : EASE.upward) * seconds));
    this.y = clamp(this.y, bottom + MARGIN.bottom - VIEW.height, top - MARGIN.top);
  }
}

function fitInView(heroes: readonly CameraTarget[], width: number): boolean {
  const [across, down] = [width - 2 * MARGIN.side, VIEW.height - MARGIN.top - MARGIN.bottom];
  return heroes.every((one) =>
    heroes.every((other) => one.x - other.x <= across && one.y - other.y <= down),
  );
}
