/**
 * Where the minimap goes, in art pixels. A narrow field leaves it a strip of its own. Otherwise it
 * lies in a corner, and fades as anything that matters comes under it.
 */

import type { SceneSize } from "../../../main/render/painter.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import { type Area, contains, grown } from "./pixels.ts";

/** Cells across the widest field that counts as narrow. */
const NARROW = 10;
const STRIP = 28;
/** In a corner: along the longer side, across at least, and for one cell at most. */
const SIDE = { longer: 64, narrowest: 8, cell: 1.5 };
const MARGIN = 4;
/** It moves to the other corner when a player comes this near. */
const PLAYER_CLEARANCE = 24;
/** It starts to fade at this distance, down to this opacity. */
const FADE = { reach: 16, faintest: 0.2 };

/** How much a level's strip adds to the scene's width, or to its height. `level` is in cells. */
export function stripOf({ width, height }: Size): Size {
  return { width: width <= NARROW ? STRIP : 0, height: height <= NARROW ? STRIP : 0 };
}

export function withStrip({ narrowest, widest, height }: SceneSize, strip: Size): SceneSize {
  return {
    narrowest: narrowest + strip.width,
    widest: widest + strip.width,
    height: height + strip.height,
  };
}

/** The strip beside or below the part of the scene that shows the field, if the level has one. */
export function stripBy(screen: Size, level: Size): Area | undefined {
  const { width, height } = stripOf(level);
  if (width > 0) return { ...screen, left: screen.width, top: 0, width };
  return height > 0 ? { ...screen, left: 0, top: screen.height, height } : undefined;
}

export function placeInStrip(strip: Area, level: Size): Area {
  const room = grown(strip, -MARGIN);
  const cell = Math.min(room.width / level.width, room.height / level.height);
  const [width, height] = [Math.round(level.width * cell), Math.round(level.height * cell)];
  return {
    left: room.left + Math.floor((room.width - width) / 2),
    top: room.top + Math.floor((room.height - height) / 2),
    width,
    height,
  };
}

/** A top corner, which it leaves for the other when a player drives up to it. */
export class MinimapCorner {
  private readonly size: Size;
  private isAtRight = true;

  constructor(level: Size) {
    const cell = Math.min(SIDE.longer / Math.max(level.width, level.height), SIDE.cell);
    const length = (cells: number) => Math.max(Math.round(cells * cell), SIDE.narrowest);
    this.size = { width: length(level.width), height: length(level.height) };
  }

  place(screen: Size, players: readonly Point[]): Area {
    const corner = (isAtRight: boolean) => ({
      left: isAtRight ? screen.width - this.size.width - MARGIN : MARGIN,
      top: MARGIN,
      ...this.size,
    });
    const isInTheWay = (box: Area) =>
      players.some(({ x, y }) => contains(grown(box, PLAYER_CLEARANCE), x, y));
    if (isInTheWay(corner(this.isAtRight)) && !isInTheWay(corner(!this.isAtRight))) {
      this.isAtRight = !this.isAtRight;
    }
    return corner(this.isAtRight);
  }
}

export function opacityOver({ left, top, width, height }: Area, things: readonly Point[]): number {
  const gaps = things.map(({ x, y }) =>
    Math.max(left - x, x - left - width, top - y, y - top - height),
  );
  return Math.max(Math.min(FADE.reach, ...gaps) / FADE.reach, FADE.faintest);
}
