/** Flat rectangles in a few of the palette's colours, for what is drawn over the field. */

import { createLayer, type Painter } from "../../../main/render/painter.ts";
import type { Area } from "./pixels.ts";

const COLOURS = {
  ink: "#14121f",
  steel: "#8590a8",
  white: "#f7f5ec",
  red: "#d6473d",
  lime: "#c3e37c",
};
export type Swatch = keyof typeof COLOURS;

const NAMES = Object.keys(COLOURS);
/** Only the middle pixel of each is drawn, so that no neighbour bleeds in. */
const SIDE = 3;

export class Swatches {
  private readonly layer = createLayer(SIDE * NAMES.length, SIDE);

  constructor() {
    const { context } = this.layer;
    for (const [index, colour] of Object.values(COLOURS).entries()) {
      context.fillStyle = colour;
      context.fillRect(index * SIDE, 0, SIDE, SIDE);
    }
  }

  fill(painter: Painter, swatch: Swatch, { left, top, width, height }: Area, opacity = 1): void {
    const region = [NAMES.indexOf(swatch) * SIDE + 1, 1, 1, 1] as const;
    painter.draw(this.layer, region, left, top, opacity, width, height);
  }

  /** A line of that thickness, just inside the area. */
  outline(painter: Painter, swatch: Swatch, area: Area, thickness: number, opacity = 1): void {
    const { left, top, width, height } = area;
    for (const side of [
      { ...area, height: thickness },
      { ...area, width: thickness },
      { ...area, top: top + height - thickness, height: thickness },
      { ...area, left: left + width - thickness, width: thickness },
    ]) {
      this.fill(painter, swatch, side, opacity);
    }
  }
}
