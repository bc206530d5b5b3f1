/** A game's sprites: one picture, and the regions of each sprite's frames by name. */

import type { Painter, Region, TextureSource } from "./painter.ts";

export type AtlasIndex<Name extends string> = Readonly<Record<Name, readonly number[][]>>;

/** How a standing sprite is turned and squashed. */
export interface SpriteTransform {
  /** 1 as drawn, and -1 mirrored. */
  facing?: number;
  /** Multiplies its height, and divides its width. */
  stretch?: number;
  opacity?: number;
}

export class Atlas<Name extends string> {
  constructor(
    readonly picture: TextureSource,
    private readonly index: AtlasIndex<Name>,
  ) {}

  static async load<Name extends string>(address: string, index: AtlasIndex<Name>) {
    const source = new Image();
    await new Promise((resolve, reject) => {
      Object.assign(source, { onload: resolve, onerror: reject, src: address });
    });
    return new Atlas({ source, revision: 0 }, index);
  }

  frameCount(name: Name): number {
    return this.index[name].length;
  }

  /** The frame number is rounded down and wraps round, so a time can stand for it. */
  region(name: Name, frame = 0): Region {
    const frames = this.index[name];
    return frames[Math.abs(Math.floor(frame)) % frames.length] as unknown as Region;
  }

  /** Draws a frame with its top left corner at (x, y). Sizes are as the painter takes them. */
  place(
    painter: Painter,
    name: Name,
    frame: number,
    x: number,
    y: number,
    opacity = 1,
    width?: number,
    height?: number,
  ): void {
    painter.draw(this.picture, this.region(name, frame), x, y, opacity, width, height);
  }

  /** Draws a frame centred on (x, y). */
  draw(painter: Painter, name: Name, frame: number, x: number, y: number, opacity = 1): void {
    const region = this.region(name, frame);
    this.place(painter, name, frame, x - region[2] / 2, y - region[3] / 2, opacity);
  }

  /** Draws a frame with the middle of its bottom edge at (x, y). */
  stand(
    painter: Painter,
    name: Name,
    frame: number,
    x: number,
    y: number,
    transform?: SpriteTransform,
  ): void {
    const { facing = 1, stretch = 1, opacity = 1 } = transform ?? {};
    const region = this.region(name, frame);
    const width = Math.round(region[2] / stretch);
    const height = Math.round(region[3] * stretch);
    this.place(painter, name, frame, x - width / 2, y - height, opacity, width * facing, height);
  }

  /** Bakes a frame into a canvas, centred on (x, y). */
  stamp(context: CanvasRenderingContext2D, name: Name, frame: number, x: number, y: number): void {
    const region = this.region(name, frame);
    const [, , width, height] = region;
    const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
    context.drawImage(this.picture.source, ...region, left, top, width, height);
  }
}

/** Returns a loader that caches the atlas, but not a failure. */
export function atlasLoader<Name extends string>(address: string, index: AtlasIndex<Name>) {
  let atlas: Atlas<Name> | undefined;
  return async () => {
    atlas ??= await Atlas.load(address, index);
    return atlas;
  };
}
