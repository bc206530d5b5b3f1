import type { RefObject } from "preact";
import type { Size } from "../../../../shared/geometry.ts";
import { useSize } from "../../../../ui/hooks/use-size.ts";

/** CSS pixels. */
const TOUCH_TARGET = 44;
/** A card of this size has room for its name. */
const ROOMY = { width: 92, height: 56 };

/** How many cards to put side by side. They must be large enough to tap, and then to read. */
export function columnsFor(count: number, { width, height }: Size): number {
  const merits = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const [across, down] = [width / columns, height / rows];
    const filled = count / (columns * rows);
    const forTouch = Math.min(across, down, TOUCH_TARGET + 1);
    return forTouch + filled * Math.min(across / ROOMY.width, down / ROOMY.height);
  });
  return merits.indexOf(Math.max(...merits)) + 1;
}

export function useColumns(grid: RefObject<HTMLElement | null>, count: number): number {
  const size = useSize(grid);
  return size ? columnsFor(count, size) : count;
}
