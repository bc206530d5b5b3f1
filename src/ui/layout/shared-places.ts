/** The places that belong to no seat: the field, the status and Pause. */

import { cornerWidth, type Layout, type LayoutInput } from "./layout.ts";
import { cut, fitInside, LEFT, type Rectangle, RIGHT } from "./rectangle.ts";

export const MARGIN = 4;
export const WIDE_BAR = 480;

export function fieldIn(room: Rectangle, input: LayoutInput): Rectangle {
  return fitInside(room, input, MARGIN);
}

/** In a wide bar the status is centred, in line with the field and the panels. */
export function splitBar(bar: Rectangle, input: LayoutInput): Pick<Layout, "status" | "pause"> {
  const [pause, rest] = cut(bar, RIGHT, cornerWidth(input));
  const [, status] = cut(rest, LEFT, bar.width >= WIDE_BAR ? pause.width : 0);
  return { status, pause };
}

/** A later plan wins only if its field is more than `worthwhile` times as large. */
export function largestField(plans: readonly Layout[], worthwhile: number): Layout {
  const area = ({ field }: Layout) => Math.max(field.width, 0) * field.height;
  return plans.reduce((best, next) => (area(next) > area(best) * worthwhile ? next : best));
}
