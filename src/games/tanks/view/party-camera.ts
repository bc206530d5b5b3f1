/**
 * Follows up to four players on a large field. Three or four share one view while all fit in it.
 * Otherwise each has a quarter of the screen, on the side where they sit: the first two at the
 * bottom. A spare quarter watches the eagle.
 */

import type { Point, Size } from "../../../shared/geometry.ts";
import { Camera, GAP, type Pane } from "./camera.ts";

const QUARTERS = [0, 1, 2, 3];

export class PartyCamera {
  private readonly shared: Camera;
  private readonly quarters: Camera[];
  private isSplit = false;

  constructor(
    private readonly field: Size,
    private readonly eagle: Point,
  ) {
    this.shared = new Camera(field);
    this.quarters = QUARTERS.map(() => new Camera(field));
  }

  /** Makes the next `follow` jump straight to its place. */
  forget(): void {
    this.shared.forget();
    for (const camera of this.quarters) camera.forget();
  }

  follow(targets: readonly Point[], screen: Size, time: number): Pane[] {
    const across = spanOf(targets, "x", screen.width, this.field.width);
    const down = spanOf(targets, "y", screen.height, this.field.height);
    const gap = Math.max(across.share, down.share);
    const isSplit = targets.length > 2 && gap > (this.isSplit ? GAP.joins : GAP.splits);
    if (isSplit !== this.isSplit) this.forget();
    this.isSplit = isSplit;
    if (isSplit) return this.inQuarters(targets, screen, time);

    const [first = this.eagle, second] = targets;
    if (targets.length <= 2) return this.shared.follow([first, second], screen, time);
    return this.shared.follow([{ x: across.middle, y: down.middle }], screen, time);
  }

  private inQuarters(targets: readonly Point[], screen: Size, time: number): Pane[] {
    const size = { width: screen.width / 2, height: screen.height / 2 };
    return this.quarters.flatMap((camera, quarter) => {
      const [left, top] = [(quarter & 1) * size.width, (1 - (quarter >> 1)) * size.height];
      return camera.follow([targets[quarter] ?? this.eagle], size, time).map(({ origin }) => ({
        area: { left, top, ...size },
        origin: { x: origin.x - left, y: origin.y - top },
      }));
    });
  }
}

/** `share` is how much of the screen the targets span, or 0 where the whole field fits anyway. */
function spanOf(targets: readonly Point[], axis: keyof Point, screen: number, field: number) {
  const places = targets.map((target) => target[axis]);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return { middle: (least + most) / 2, share: field > screen + 1 ? (most - least) / screen : 0 };
}
