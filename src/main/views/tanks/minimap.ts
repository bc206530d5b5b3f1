/**
 * The whole of a large field in a corner of the screen, with every tank, bonus and the eagle. It
 * gives no cover away, and crosses to the other corner when a player drives up to it.
 */

import { CELL, centreOf, type Point } from "../../../shared/games/tanks/geometry.ts";
import { type TankLevel, TREES } from "../../../shared/games/tanks/level.ts";
import { EntityType, type TankEntity } from "../../../shared/games/tanks/snapshot.ts";
import type { Size } from "../../../shared/geometry.ts";
import type { Painter } from "../../render/painter.ts";
import { type Area, contains, fieldOf, grown } from "./area.ts";
import type { TankAtlas } from "./art.ts";
import type { Pane } from "./camera.ts";
import { Overview } from "./overview.ts";
import { viewOf } from "./pane-painter.ts";
import { pixels } from "./scale.ts";
import type { Swatch, Swatches } from "./swatches.ts";

/** Art pixels: along the longer side, across a narrow map at least, and for one cell at most. */
const SIDE = { longer: 64, narrowest: 8, cell: 1.5 };
const MARGIN = 4;
/** It makes way for a player who comes this near. */
const ELBOW_ROOM = 24;

export interface Showing {
  screen: Size;
  panes: readonly Pane[];
  entities: readonly TankEntity[];
  /** For the blink of an eagle whose wall is being hit. */
  isAlarmed: boolean;
}

export class Minimap {
  readonly overview: Overview;
  private readonly size: Size;
  private readonly field: Size;
  private isAtRight = true;

  constructor(
    atlas: TankAtlas,
    private readonly level: TankLevel,
    private readonly swatches: Swatches,
  ) {
    this.overview = new Overview(atlas, level);
    this.field = fieldOf(level);
    const cell = Math.min(SIDE.longer / Math.max(level.width, level.height), SIDE.cell);
    const length = (cells: number) => Math.max(Math.round(cells * cell), SIDE.narrowest);
    this.size = { width: length(level.width), height: length(level.height) };
  }

  draw(painter: Painter, showing: Showing): void {
    const { swatches, field } = this;
    const box = this.place(showing);
    const [across, down] = [box.width / field.width, box.height / field.height];
    const shrunk = ({ left, top, width, height }: Area) => ({
      left: box.left + left * across,
      top: box.top + top * down,
      width: width * across,
      height: height * down,
    });
    const { layer } = this.overview;
    swatches.outline(painter, "ink", grown(box, 2), 2);
    swatches.outline(painter, "steel", grown(box, 1), 0.5);
    painter.draw(layer, layer.whole, box.left, box.top, 0.85, box.width, box.height);
    swatches.fill(painter, "ink", box, 0.35);
    for (const pane of showing.panes) {
      swatches.outline(painter, "white", shrunk(viewOf(pane)), 0.5, 0.8);
    }

    const dot = ({ x, y }: Point, swatch: Swatch, radius: number) => {
      const spot = shrunk({ left: pixels(x), top: pixels(y), width: 0, height: 0 });
      swatches.fill(painter, "ink", grown(spot, radius + 0.5));
      swatches.fill(painter, swatch, grown(spot, radius));
    };
    dot(
      centreOf(this.level.eagle),
      showing.isAlarmed ? "red" : "white",
      showing.isAlarmed ? 3 : 1.5,
    );
    for (const entity of showing.entities.toReversed()) {
      const { type, player } = entity;
      if (type === EntityType.player) dot(entity, player ? "sky" : "gold", 1.5);
      if (type === EntityType.bonus) dot(entity, "lime", 1);
      if (type === EntityType.enemy && !this.isHidden(entity)) dot(entity, "pink", 1.25);
    }
  }

  private isHidden({ x, y }: Point): boolean {
    return this.level.trees[Math.floor(y / CELL)]?.[Math.floor(x / CELL)] === TREES;
  }

  private place({ screen, panes, entities }: Showing): Area {
    const corner = (isAtRight: boolean) => ({
      left: isAtRight ? screen.width - this.size.width - MARGIN : MARGIN,
      top: MARGIN,
      ...this.size,
    });
    const players = entities.filter(({ type }) => type === EntityType.player);
    const isInTheWay = (box: Area) =>
      panes.some(({ area, origin }) =>
        players.some((player) => {
          const spot = [pixels(player.x) - origin.x, pixels(player.y) - origin.y] as const;
          return contains(area, ...spot) && contains(grown(box, ELBOW_ROOM), ...spot);
        }),
      );
    if (isInTheWay(corner(this.isAtRight)) && !isInTheWay(corner(!this.isAtRight))) {
      this.isAtRight = !this.isAtRight;
    }
    return corner(this.isAtRight);
  }
}
