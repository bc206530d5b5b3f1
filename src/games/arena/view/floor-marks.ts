/** Scorches and old wrecks, which fade away. Times are seconds. */

import type { Painter } from "../../../main/render/painter.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { ArenaAtlas, Sprite } from "./art.ts";

interface Mark extends Point {
  sprite: Sprite;
  frame: number;
  opacity: number;
  born: number;
  life: number;
}

const MOST_MARKS = 40;

/** A mark is whole for half of its life, and then fades. */
export function opacityAt(time: number, mark: Pick<Mark, "opacity" | "born" | "life">): number {
  return mark.opacity * Math.min(2 * (1 - (time - mark.born) / mark.life), 1);
}

export class FloorMarks {
  private marks: Mark[] = [];

  constructor(private readonly atlas: ArenaAtlas) {}

  add(mark: Mark): void {
    if (this.marks.push(mark) > MOST_MARKS) this.marks.shift();
  }

  removeLatest(sprite: Sprite, frame: number): void {
    const latest = this.marks.findLast((mark) => mark.sprite === sprite && mark.frame === frame);
    this.marks = this.marks.filter((mark) => mark !== latest);
  }

  clear(): void {
    this.marks = [];
  }

  draw(painter: Painter, time: number): void {
    this.marks = this.marks.filter(({ born, life }) => time < born + life);
    for (const mark of this.marks) {
      const { sprite, frame, x, y, born } = mark;
      if (born <= time) this.atlas.draw(painter, sprite, frame, x, y, opacityAt(time, mark));
    }
  }
}
