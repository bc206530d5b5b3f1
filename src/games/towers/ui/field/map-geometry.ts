import type { Point } from "../../../../shared/geometry.ts";
import { positioned } from "../../../../ui/layout/place.tsx";
import type { Rectangle } from "../../../../ui/layout/rectangle.ts";
import { centreOf, type Field } from "../../model/ground.ts";
import { toScreen } from "../../model/rotation.ts";

/** Where the map's cells are on the screen, in CSS pixels. */
export class MapGeometry {
  /** Of a cell. */
  readonly side: number;

  constructor(
    private readonly map: Field,
    private readonly field: Rectangle,
    private readonly isTurned: boolean,
  ) {
    this.side = field.width / (isTurned ? map.height : map.width);
  }

  /** The style of a square `cells` wide round a cell or a point of the map, within the field. */
  square(middle: number | Point, cells = 1) {
    return positioned(this.within(middle, cells));
  }

  /** On the screen. */
  boxOf(cell: number): Rectangle {
    const box = this.within(cell, 1);
    return { ...box, left: this.field.left + box.left, top: this.field.top + box.top };
  }

  private within(middle: number | Point, cells: number): Rectangle {
    const point = typeof middle === "number" ? centreOf(this.map, middle) : middle;
    const { x, y } = toScreen(this.map, this.isTurned, point);
    const width = cells * this.side;
    return {
      left: x * this.side - width / 2,
      top: y * this.side - width / 2,
      width,
      height: width,
    };
  }
}
