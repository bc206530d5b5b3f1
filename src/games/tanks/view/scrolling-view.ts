/** Shows a field that is too large for the screen: through a camera, and in a minimap. */

import type { Painter, SceneSize } from "../../../main/render/painter.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import { centreOf } from "../model/geometry.ts";
import type { TankLevel } from "../model/level.ts";
import type { TankAtlas } from "./art.ts";
import type { MapThumbnail } from "./map-thumbnail.ts";
import { Minimap, type MinimapFrame } from "./minimap.ts";
import { stripOf, withStrip } from "./minimap-place.ts";
import { paintIn, viewOf } from "./pane-painter.ts";
import { PartyCamera } from "./party-camera.ts";
import { type Area, fieldOf, grown, inPixels } from "./pixels.ts";
import { Swatches } from "./swatches.ts";

/** Art pixels: the furthest that a shake moves the picture, and half the bar between two panes. */
const SHAKE_REACH = 4;
const HALF_BAR = 1.5;

interface ScrollFrame extends Pick<MinimapFrame, "entities" | "isAlarmed"> {
  targets: readonly Point[];
  time: number;
}

export class ScrollingView {
  readonly camera: PartyCamera;
  /** With the minimap's strip. */
  readonly size: SceneSize;
  private readonly strip: Size;
  private readonly swatches = new Swatches();
  private readonly minimap: Minimap;

  constructor(atlas: TankAtlas, level: TankLevel, window: SceneSize) {
    this.strip = stripOf(level);
    this.size = withStrip(window, this.strip);
    this.camera = new PartyCamera(fieldOf(level), inPixels(centreOf(level.eagle)));
    this.minimap = new Minimap(atlas, level, this.swatches);
  }

  get thumbnail(): MapThumbnail {
    return this.minimap.thumbnail;
  }

  draw(painter: Painter, frame: ScrollFrame, drawField: (pane: Painter, view: Area) => void): void {
    const { size, strip } = this;
    const screen = { width: painter.width - strip.width, height: size.height - strip.height };
    const panes = this.camera.follow(frame.targets, screen, frame.time);
    for (const pane of panes) drawField(paintIn(painter, pane), grown(viewOf(pane), SHAKE_REACH));

    for (const { area } of panes) {
      if (area.left > 0) this.drawSeam(painter, { ...area, width: 0 });
      if (area.top > 0) this.drawSeam(painter, { ...area, height: 0 });
    }
    this.minimap.draw(painter, { ...frame, screen, panes });
  }

  private drawSeam(painter: Painter, seam: Area): void {
    this.swatches.fill(painter, "ink", grown(seam, HALF_BAR));
    this.swatches.fill(painter, "steel", grown(seam, HALF_BAR / 3));
  }
}
