/** How views draw, in art pixels. Nothing here knows Kaboom. */

/** Left, top, width and height. */
export type Region = readonly [number, number, number, number];

/** A region of a picture and its top left corner, kept to be drawn in many frames. */
export interface Quad {
  region: Region;
  x: number;
  y: number;
}

/** Something to draw from. Raise `revision` after changing the source, and it is uploaded again. */
export interface TextureSource {
  readonly source: HTMLImageElement | HTMLCanvasElement;
  revision: number;
  /** Pending partial texture uploads. */
  readonly patches?: { pixels: ImageData; left: number; top: number }[];
}

export interface Painter {
  /** How much of the scene's width the screen has room for. */
  readonly width: number;
  /** The same of its height. Only the screen's painter says, for a scene that has a `tallest`. */
  readonly height?: number;
  /** Moves everything drawn after it, for a camera or a shake. */
  offset(x: number, y: number): void;
  /**
   * Draws a region with its top left corner at (x, y), stretched if given a size. A negative
   * width mirrors it in the same place.
   */
  draw(
    picture: TextureSource,
    region: Region,
    x: number,
    y: number,
    opacity?: number,
    width?: number,
    height?: number,
  ): void;
}

/** In art pixels. A game that scrolls sideways shows as much as the screen has room for. */
export interface SceneSize {
  readonly narrowest: number;
  readonly widest: number;
  readonly height: number;
  /** The height to which it can grow at its narrowest, on an upright screen. */
  readonly tallest?: number;
  /** Whether it swaps its width and height to suit the screen. `Painter.width` shows when it has. */
  readonly isTurnable?: boolean;
}

/** The least and the greatest width over height at which a scene can be shown on such a screen. */
export function proportionsOf(
  { narrowest, widest, height, tallest, isTurnable }: SceneSize,
  isWide: boolean,
) {
  const turns = isTurnable && isWide !== narrowest > height;
  const aspect = turns ? height / narrowest : narrowest / height;
  return {
    aspect,
    widestAspect: turns ? aspect : widest / height,
    tallestAspect: tallest && narrowest / tallest,
    artHeight: turns ? narrowest : height,
  };
}

/** What the stage shows. */
export interface Scene {
  readonly size: SceneSize;
  /** Called for each frame of the display. `now` is in milliseconds. */
  draw(painter: Painter, now: number): void;
}

export interface Layer extends TextureSource {
  readonly source: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
  readonly whole: Region;
  readonly patches: NonNullable<TextureSource["patches"]>;
}

/** A canvas on which to bake what seldom changes, so that it costs one quad a frame. */
export function createLayer(width: number, height: number): Layer {
  const source = Object.assign(document.createElement("canvas"), { width, height });
  // Keeps the canvas in main memory, where many small copies are cheapest.
  const context = source.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No 2D canvas");
  return { source, context, revision: 0, patches: [], whole: [0, 0, width, height] };
}

/** Clears a part of a layer and paints it afresh. Only that part is uploaded, as the cost is by area. */
export function repaintRegion(layer: Layer, [x, y, across, down]: Region, paint: () => void): void {
  const { context, source } = layer;
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const [right, bottom] = [Math.min(x + across, source.width), Math.min(y + down, source.height)];
  const part: Region = [left, top, right - left, bottom - top];
  context.save();
  context.beginPath();
  context.rect(...part);
  context.clip();
  context.clearRect(...part);
  paint();
  context.restore();
  layer.patches.push({ pixels: context.getImageData(...part), left, top });
}

export function drawLayer(painter: Painter, layer: Layer): void {
  painter.draw(layer, layer.whole, 0, 0);
}

export function drawQuads(painter: Painter, picture: TextureSource, quads: readonly Quad[]): void {
  for (const { region, x, y } of quads) painter.draw(picture, region, x, y);
}
