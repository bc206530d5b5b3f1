/** The editor's window on a map. */

import { Observable } from "../../../main/observable.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Extent, Spot } from "../model/editing/spots.ts";
import { type Camera, confine, drag, type Framing, reveal, toMap, wholeMap } from "./camera.ts";

/** CSS pixels a cell: enough for a fingertip. */
const WORKING_ZOOM = 36;

export class View {
  /** Null shows the whole map, on a screen of any size. */
  readonly chosen = new Observable<Camera | null>(null);
  screen: Extent = { width: 1, height: 1 };

  constructor(private readonly map: { readonly value: Extent }) {}

  get framing(): Framing {
    return { map: this.map.value, screen: this.screen };
  }

  get camera(): Camera {
    const chosen = this.chosen.value;
    return chosen ? confine(this.framing, chosen) : wholeMap(this.framing);
  }

  spotAt(point: Point): Spot {
    const { x, y } = toMap(this.framing, this.camera, point);
    return [Math.floor(x * 2), Math.floor(y * 2)];
  }

  middleSpot(): Spot {
    return this.spotAt(this.middle);
  }

  drag(from: Point, to: Point, scale = 1): void {
    this.choose(drag(this.framing, this.camera, from, to, scale));
  }

  zoomBy(scale: number): void {
    this.drag(this.middle, this.middle, scale);
  }

  closeIn(): void {
    this.zoomBy(Math.max(WORKING_ZOOM / this.camera.zoom, 2));
  }

  showAll(): void {
    this.chosen.set(null);
  }

  reveal([x, y]: Spot): void {
    this.choose(reveal(this.framing, this.camera, { x: (x + 0.5) / 2, y: (y + 0.5) / 2 }));
  }

  private get middle(): Point {
    return { x: this.screen.width / 2, y: this.screen.height / 2 };
  }

  private choose(camera: Camera): void {
    this.chosen.set(camera.zoom > wholeMap(this.framing).zoom ? camera : null);
  }
}
