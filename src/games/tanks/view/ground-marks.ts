/** Tread marks, rubble and scorches, which fade away. Times are game seconds. */

import type { Painter, Region } from "../../../main/render/painter.ts";
import { type Direction, isVertical } from "../model/geometry.ts";
import type { Sprite, TankAtlas } from "./art.ts";
import { type Area, boundsOf } from "./pixels.ts";

interface Mark {
  /** Cropped to the size of `area`. */
  region: Region;
  area: Area;
  opacity: number;
  born: number;
  life: number;
}

/** Pixels between the prints of a tread. The track's sprite is a row of them. */
const PITCH = 4;
const MAX_DECALS = 40;

export class GroundMarks {
  private tracks: Mark[] = [];
  private decals: Mark[] = [];
  /** The latest stretch of each tank's track. */
  private readonly growing = new Map<number, Mark>();

  constructor(private readonly atlas: TankAtlas) {}

  /** A print joins the tank's latest stretch while the sprite can cover both, to save quads. */
  tread(tank: number, direction: Direction, x: number, y: number, born: number): void {
    const region = this.atlas.region("track", isVertical(direction) ? 0 : 1);
    const [, , width, height] = region;
    const onPitch = (along: number) => (Math.round(along / PITCH) - 0.5) * PITCH;
    const print = isVertical(direction)
      ? { left: x - width / 2, top: onPitch(y), width, height: PITCH }
      : { left: onPitch(x), top: y - height / 2, width: PITCH, height };
    const latest = this.growing.get(tank);
    const both = boundsOf(print, latest?.area ?? print);
    const fits = latest?.region === region && both.width <= width && both.height <= height;
    if (fits && born < latest.born + latest.life) {
      latest.area = both;
    } else {
      const stretch = { region, area: print, opacity: 0.2, born, life: 3 };
      this.tracks.push(stretch);
      this.growing.set(tank, stretch);
    }
  }

  leave(sprite: Sprite, x: number, y: number, opacity: number, born: number): void {
    const region = this.atlas.region(sprite, Math.random() * this.atlas.frameCount(sprite));
    const [, , width, height] = region;
    const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
    this.decals.push({ region, area: { left, top, width, height }, opacity, born, life: 20 });
    if (this.decals.length > MAX_DECALS) this.decals.shift();
  }

  clear(): void {
    this.tracks = [];
    this.decals = [];
    this.growing.clear();
  }

  draw(painter: Painter, time: number): void {
    for (const marks of [this.decals, this.tracks]) {
      while (marks[0] && time >= marks[0].born + marks[0].life) marks.shift();
      for (const { region, area, opacity, born, life } of marks) {
        const part = [region[0], region[1], area.width, area.height] as const;
        const fade = Math.min(2 * (1 - (time - born) / life), 1);
        painter.draw(this.atlas.picture, part, area.left, area.top, opacity * fade);
      }
    }
  }
}
