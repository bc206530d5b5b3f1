/**
 * Built into Kaboom's `drawUVQuad`. It covers what the stage and Kaboom's own last pass draw: upright,
 * untinted quads, anchored at the top left, with no camera.
 */

interface Quad {
  tex: { width: number; height: number };
  /** The part of the texture, as shares of its size. */
  quad: { x: number; y: number; w: number; h: number };
  pos: { x: number; y: number };
  width: number;
  height: number;
  scale?: { x: number; y: number };
  flipX?: boolean;
  flipY?: boolean;
  opacity?: number;
}

/** Texels. Kaboom samples this far inside a region, so that its neighbours never show. */
const PADDING = 0.1;
/** A corner's numbers: x, y, u, v, red, green, blue and opacity. */
const STRIDE = 8;

export const TRIANGLES = [0, 1, 3, 1, 2, 3];

const corners = new Float32Array(4 * STRIDE).fill(1);

/** Clockwise from the bottom left, in clip space. The next call overwrites them. */
export function cornersOf(drawn: Quad, screenWidth: number, screenHeight: number): Float32Array {
  const { tex, quad, pos, scale, flipX = false, flipY = false, opacity = 1 } = drawn;
  const width = drawn.width * (scale?.x ?? 1);
  const height = drawn.height * (scale?.y ?? 1);
  const across = PADDING / tex.width;
  const down = PADDING / tex.height;
  for (let corner = 0; corner < 4; corner++) {
    const isRight = corner >= 2;
    const isLow = corner % 3 === 0;
    const at = corner * STRIDE;
    corners[at] = (2 * (isRight ? pos.x + width : pos.x)) / screenWidth - 1;
    corners[at + 1] = 1 - (2 * (isLow ? pos.y + height : pos.y)) / screenHeight;
    corners[at + 2] = isRight === flipX ? quad.x + across : quad.x + quad.w - across;
    corners[at + 3] = isLow === flipY ? quad.y + down : quad.y + quad.h - down;
    corners[at + 7] = opacity;
  }
  return corners;
}
