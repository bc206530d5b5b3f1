/** The editor's pan and zoom. */

import { Observable } from "../../../main/observable.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Extent, Subcell } from "../model/editing/subcells.ts";
import {
  type Camera,
  clampCamera,
  drag,
  reveal,
  toMap,
  type Viewport,
  wholeMap,
} from "./camera.ts";

/** CSS pixels a cell: enough for a fingertip. */
const WORKING_ZOOM = 36;

export class View {
  /** Null shows the whole map, on a screen of any size. */
  readonly chosen = new Observable<Camera | null>(null);
  screen: Extent = { width: 1, height: 1 };

  constructor(private readonly map: { readonly value: Extent }) {}

  get viewport(): Viewport {
    return { map: this.map.value, screen: this.screen };
  }

  get camera(): Camera {
    const chosen = this.chosen.value;
    return chosen ? clampCamera(this.viewport, chosen) : wholeMap(this.viewport);
  }

  subcellAt(point: Point): Subcell {
    const { x, y } = toMap(this.viewport, this.camera, point);
    return [Math.floor(x * 2), Math.floor(y * 2)];
  }

  middleSubcell(): Subcell {
    return this.subcellAt(this.middle);
  }

  drag(from: Point, to: Point, scale = 1): void {
    this.choose(drag(this.viewport, this.camera, from, to, scale));
  }

  zoomBy(scale: number): void {
    this.drag(this.middle, this.middle, scale);
  }

  zoomIn(): void {
    this.zoomBy(Math.max(WORKING_ZOOM / this.camera.zoom, 2));
  }

  showAll(): void {
    this.chosen.set(null);
  }

  reveal([x, y]: Subcell): void {
    this.choose(reveal(this.viewport, this.camera, { x: (x + 0.5) / 2, y: (y + 0.5) / 2 }));
  }

  private get middle(): Point {
    return { x: this.screen.width / 2, y: this.screen.height / 2 };
  }

  private choose(camera: Camera): void {
    this.chosen.set(camera.zoom > wholeMap(this.viewport).zoom ? camera : null);
  }
}
