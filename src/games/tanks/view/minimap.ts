/** The whole of a large field, with the eagle, bonuses, and tanks not hidden by trees. */

import type { Painter } from "../../../main/render/painter.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import { centreOf } from "../model/geometry.ts";
import type { TankLevel } from "../model/level.ts";
import { EntityType, type TankEntity } from "../model/snapshot.ts";
import type { TankAtlas } from "./art.ts";
import type { Pane } from "./camera.ts";
import { MapThumbnail } from "./map-thumbnail.ts";
import { MinimapCorner, opacityOver, placeInStrip, stripBy } from "./minimap-place.ts";
import { viewOf } from "./pane-painter.ts";
import { type Area, contains, fieldOf, grown, pixels } from "./pixels.ts";
import { isUnderTrees } from "./scenery.ts";
import type { Swatch, Swatches } from "./swatches.ts";

export interface MinimapFrame {
  /** The part of the scene that shows the field. */
  screen: Size;
  panes: readonly Pane[];
  entities: readonly TankEntity[];
  /** For the blink of an eagle whose wall is being hit. */
  isAlarmed: boolean;
}

/** Art pixels, of the shape that stands for a player. */
const SHAPE_SIDE = 7;

export class Minimap {
  readonly thumbnail: MapThumbnail;
  private readonly corner: MinimapCorner;
  private readonly field: Size;

  constructor(
    private readonly atlas: TankAtlas,
    private readonly level: TankLevel,
    private readonly swatches: Swatches,
  ) {
    this.thumbnail = new MapThumbnail(atlas, level);
    this.field = fieldOf(level);
    this.corner = new MinimapCorner(level);
  }

  draw(painter: Painter, frame: MinimapFrame): void {
    const { screen, panes, entities } = frame;
    const strip = stripBy(screen, this.level);
    if (strip) {
      this.swatches.fill(painter, "ink", strip);
      this.drawIn(painter, placeInStrip(strip, this.level), 1, frame);
      return;
    }
    const players = entities.filter(({ type }) => type === EntityType.player);
    const box = this.corner.place(screen, onScreen(players, panes));
    const things = [
      centreOf(this.level.eagle),
      ...players,
      ...entities.filter((one) => this.swatchOf(one)),
    ];
    this.drawIn(painter, box, opacityOver(box, onScreen(things, panes)), frame);
  }

  private drawIn(painter: Painter, box: Area, opacity: number, frame: MinimapFrame): void {
    const { swatches, field } = this;
    const [across, down] = [box.width / field.width, box.height / field.height];
    const shrunk = ({ left, top, width, height }: Area) => ({
      left: box.left + left * across,
      top: box.top + top * down,
      width: width * across,
      height: height * down,
    });
    const { layer } = this.thumbnail;
    swatches.outline(painter, "ink", grown(box, 2), 2);
    swatches.outline(painter, "steel", grown(box, 1), 0.5);
    painter.draw(layer, layer.whole, box.left, box.top, 0.85 * opacity, box.width, box.height);
    swatches.fill(painter, "ink", box, 0.35 * opacity);
    for (const pane of frame.panes) {
      swatches.outline(painter, "white", shrunk(viewOf(pane)), 0.5, 0.8);
    }

    const dot = ({ x, y }: Point, swatch: Swatch, radius: number) => {
      const spot = shrunk({ left: pixels(x), top: pixels(y), width: 0, height: 0 });
      swatches.fill(painter, "ink", grown(spot, radius + 0.5));
      swatches.fill(painter, swatch, grown(spot, radius));
    };
    dot(centreOf(this.level.eagle), frame.isAlarmed ? "red" : "white", frame.isAlarmed ? 3 : 1.5);
    for (const entity of frame.entities.toReversed()) {
      const swatch = this.swatchOf(entity);
      if (swatch) dot(entity, swatch, 1.25);
      if (entity.type !== EntityType.player) continue;
      const x = box.left + pixels(entity.x) * across - SHAPE_SIDE / 2;
      const y = box.top + pixels(entity.y) * down - SHAPE_SIDE / 2;
      this.atlas.place(painter, "seat-shape", entity.player, x, y, 1, SHAPE_SIDE, SHAPE_SIDE);
    }
  }

  /** Undefined for players, for bullets, and for enemies under trees. */
  private swatchOf({ type, x, y }: TankEntity): Swatch | undefined {
    if (type === EntityType.bonus) return "lime";
    const isHidden = isUnderTrees(this.level, { x, y });
    return type === EntityType.enemy && !isHidden ? "red" : undefined;
  }
}

/** Where these points of the field are seen, in each pane that shows them. */
function onScreen(points: readonly Point[], panes: readonly Pane[]): Point[] {
  return panes.flatMap(({ area, origin }) =>
    points
      .map(({ x, y }) => ({ x: pixels(x) - origin.x, y: pixels(y) - origin.y }))
      .filter(({ x, y }) => contains(area, x, y)),
  );
}
