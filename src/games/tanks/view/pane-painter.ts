/** Draws in the field's coordinates into one pane of the screen, and nothing outside it. */

import type { Painter } from "../../../main/render/painter.ts";
import type { Pane } from "./camera.ts";
import type { Area } from "./pixels.ts";

/** The part of the field that a pane shows. */
export function viewOf({ area, origin }: Pane): Area {
  return { ...area, left: origin.x + area.left, top: origin.y + area.top };
}

/** Pictures are cut at whole pixels of their own, so up to one may hang over the pane's edge. */
export function paintIn(painter: Painter, pane: Pane): Painter {
  const { area, origin } = pane;
  let [left, top] = [-origin.x, -origin.y];
  return {
    width: area.width,
    offset(x, y) {
      [left, top] = [x - origin.x, y - origin.y];
    },
    draw(picture, region, fieldX, fieldY, opacity, width = region[2], height = region[3]) {
      const [x, y] = [fieldX + left, fieldY + top];
      const cutLeft = excess(area.left - x);
      const cutTop = excess(area.top - y);
      const across =
        Math.abs(width) - cutLeft - excess(x + Math.abs(width) - area.left - area.width);
      const down = height - cutTop - excess(y + height - area.top - area.height);
      if (across <= 0 || down <= 0) return;
      if (across === Math.abs(width) && down === height) {
        painter.draw(picture, region, x, y, opacity, width, height);
      } else if (width === region[2] && height === region[3]) {
        const part = [region[0] + cutLeft, region[1] + cutTop, across, down] as const;
        painter.draw(picture, part, x + cutLeft, y + cutTop, opacity);
      }
    },
  };
}

function excess(pixels: number): number {
  return Math.max(Math.floor(pixels), 0);
}
