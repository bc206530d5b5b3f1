/** A game's sprites: one picture, and the regions of each sprite's frames by name. */

import { createLayer, type Painter, type Picture, type Region } from "./painter.ts";

export type AtlasIndex<Name extends string> = Readonly<Record<Name, readonly number[][]>>;

/** A band of the picture that is one texture, from `top` down. */
interface Page {
  picture: Picture;
  top: number;
}

/** How a standing sprite is turned and squashed. */
export interface Stance {
  /** 1 as drawn, and -1 mirrored. */
  facing?: number;
  /** Multiplies its height, and divides its width. */
  stretch?: number;
  opacity?: number;
}

/** Many phones allow no taller texture. */
const TALLEST_PAGE = 4096;

export class Atlas<Name extends string> {
  constructor(
    readonly picture: Picture,
    private readonly index: AtlasIndex<Name>,
    private readonly pages: readonly Page[] = [],
  ) {}

  static async load<Name extends string>(address: string, index: AtlasIndex<Name>) {
    const source = new Image();
    await new Promise((resolve, reject) => {
      Object.assign(source, { onload: resolve, onerror: reject, src: address });
    });
    const pages = source.height > TALLEST_PAGE ? cutPages(source, index) : [];
    return new Atlas({ source, revision: 0 }, index, pages);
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
    const region = this.region(name, frame);
    const page = this.pages.findLast(({ top }) => top <= region[1]);
    const part: Region = page ? [region[0], region[1] - page.top, region[2], region[3]] : region;
    painter.draw(page?.picture ?? this.picture, part, x, y, opacity, width, height);
  }

  /** Draws a frame centred on (x, y). */
  draw(painter: Painter, name: Name, frame: number, x: number, y: number, opacity = 1): void {
    const [, , width, height] = this.region(name, frame);
    this.place(painter, name, frame, x - width / 2, y - height / 2, opacity);
  }

  /** Draws a frame with the middle of its bottom edge at (x, y). */
  stand(painter: Painter, name: Name, frame: number, x: number, y: number, stance?: Stance): void {
    const { facing = 1, stretch = 1, opacity = 1 } = stance ?? {};
    const region = this.region(name, frame);
    const [width, height] = [Math.round(region[2] / stretch), Math.round(region[3] * stretch)];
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

/** Frames are packed in rows, so a cut along the top of any frame goes through none. */
function cutPages(source: HTMLImageElement, index: AtlasIndex<string>): Page[] {
  const rowTops = Object.values(index).flatMap((frames) => frames.map(([, top = 0]) => top));
  const cuts = [...new Set(rowTops), source.height];
  const pages: Page[] = [];
  for (let top = 0; top < source.height; ) {
    const bottom = Math.max(...cuts.filter((cut) => cut <= top + TALLEST_PAGE));
    const picture = createLayer(source.width, bottom - top);
    picture.context.drawImage(source, 0, -top);
    pages.push({ picture, top });
    top = bottom;
  }
  return pages;
}
