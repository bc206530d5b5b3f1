/**
 * Decides which part of a large field the screen shows. Two players share one view while both fit
 * in it. When they part, the screen splits between them, and it slides shut as they meet, so the
 * rules need not hold them together. Lengths are art pixels, and it moves by game time.
 */

import type { Point, Size } from "../../../shared/geometry.ts";
import type { Area } from "./pixels.ts";

/** A part of the screen, and the point of the field that lies at the whole screen's top left. */
export interface Pane {
  readonly area: Area;
  readonly origin: Point;
}

type Axis = keyof Point;

/** The share of the screen between two players at which it splits, and at which it joins. */
export const GAP = { splits: 0.66, joins: 0.5 };
/** The rate of exponential smoothing, per second. */
const EASE = 7;
const AXES = ["x", "y"] as const;
const LENGTH = { x: "width", y: "height" } as const;
const START = { x: "left", y: "top" } as const;

export class Camera {
  /** For the left or upper half of the screen, and for the other. Alike unless it is split. */
  private origins: Point[] = [];
  /** The halves lie along this axis. */
  private axis: Axis = "x";
  private isSplit = false;
  private time = 0;

  constructor(private readonly field: Size) {}

  /** Makes the next `follow` jump straight to its place. */
  forget(): void {
    this.origins = [];
  }

  /** Takes one target or two. */
  follow(targets: readonly [Point, Point?], screen: Size, time: number): Pane[] {
    const [one, other = one] = targets;
    this.decideSplit(one, other, screen);
    const { axis } = this;
    const whole = { left: 0, top: 0, ...screen };
    const half = screen[LENGTH[axis]] / 2;
    const halves = [0, half].map((at) => ({ ...whole, [START[axis]]: at, [LENGTH[axis]]: half }));
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    const share = 1 - Math.exp(-EASE * Math.max(time - this.time, 0));
    this.time = time;

    const panes = halves.map((area, index) => {
      const own = (index === 0) === one[axis] <= other[axis] ? one : other;
      const wanted = this.isSplit ? this.centre(own, area) : this.centre(middle, whole);
      const from = this.origins[index] ?? wanted;
      const isFar = AXES.some((each) => Math.abs(wanted[each] - from[each]) > screen[LENGTH[each]]);
      const eased = (each: Axis) => from[each] + (wanted[each] - from[each]) * (isFar ? 1 : share);
      return { area, origin: this.keepInside({ x: eased("x"), y: eased("y") }, area) };
    });
    this.origins = panes.map(({ origin }) => origin);
    const [first = middle, second = middle] = this.origins;
    if (this.isSplit || AXES.some((each) => Math.abs(first[each] - second[each]) > 1)) return panes;
    const origin = this.keepInside(first, whole);
    this.origins = [origin, origin];
    return [{ area: whole, origin }];
  }

  private decideSplit(one: Point, other: Point, screen: Size): void {
    const gap = (axis: Axis) => {
      const length = screen[LENGTH[axis]];
      return this.field[LENGTH[axis]] > length + 1 ? Math.abs(one[axis] - other[axis]) / length : 0;
    };
    const widest = gap("x") >= gap("y") ? "x" : "y";
    const wasSplit = this.isSplit;
    this.isSplit = gap(widest) > (wasSplit ? GAP.joins : GAP.splits);
    // Switch the split's axis before the players would swap halves.
    const turns = !wasSplit || gap(this.axis) < GAP.joins / 2;
    if (!this.isSplit || !turns || widest === this.axis) return;
    this.axis = widest;
    if (wasSplit) this.forget();
  }

  private centre({ x, y }: Point, area: Area): Point {
    const origin = { x: x - area.left - area.width / 2, y: y - area.top - area.height / 2 };
    return this.keepInside(origin, area);
  }

  private keepInside(origin: Point, area: Area): Point {
    const keep = (axis: Axis) => {
      const start = area[START[axis]];
      const last = this.field[LENGTH[axis]] - area[LENGTH[axis]] - start;
      return Math.max(Math.min(origin[axis], last), 0 - start);
    };
    return { x: keep("x"), y: keep("y") };
  }
}
