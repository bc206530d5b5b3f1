/** Real touches, any number at once. Playwright's own `tap` has only one finger. */

import type { CDPSession, Locator } from "@playwright/test";
import type { DirectionName } from "../../../src/shared/actions.ts";

export interface Point {
  x: number;
  y: number;
}

/** CSS pixels: well out of a stick's dead zone. */
const PUSH = 40;
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

export async function centreOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function beside({ x, y }: Point, direction: DirectionName, distance = PUSH): Point {
  const [right, down] = STEPS[direction];
  return { x: x + right * distance, y: y + down * distance };
}

export interface Thumb {
  moveTo(point: Point): Promise<void>;
  /** Toward an edge of the screen, from where the thumb came down. */
  push(direction: DirectionName, distance?: number): Promise<void>;
  lift(): Promise<void>;
}

export class Thumbs {
  private readonly down = new Map<number, Point>();
  private lastId = 0;

  constructor(private readonly devTools: CDPSession) {}

  /** Puts a new thumb down, and leaves it there. */
  async press(target: Locator | Point): Promise<Thumb> {
    const start = "x" in target ? target : await centreOf(target);
    const id = ++this.lastId;
    await this.place("touchStart", id, start);
    return {
      moveTo: (point) => this.place("touchMove", id, point),
      push: (direction, distance) =>
        this.place("touchMove", id, beside(start, direction, distance)),
      lift: () => this.lift(id),
    };
  }

  async steer(stick: Locator, direction: DirectionName): Promise<Thumb> {
    const thumb = await this.press(stick);
    await thumb.push(direction);
    return thumb;
  }

  async tap(target: Locator | Point): Promise<void> {
    await (await this.press(target)).lift();
  }

  async liftAll(): Promise<void> {
    for (const id of [...this.down.keys()]) await this.lift(id);
  }

  private async place(type: "touchStart" | "touchMove", id: number, point: Point): Promise<void> {
    this.down.set(id, point);
    const touchPoints = [...this.down].map(([id, point]) => ({ id, ...point }));
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A "touchEnd" lists the fingers that lift, where the others list all that are down. */
  private async lift(id: number): Promise<void> {
    const point = this.down.get(id);
    if (!point) return;
    this.down.delete(id);
    const touchPoints = [{ id, ...point }];
    await this.devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }
}
