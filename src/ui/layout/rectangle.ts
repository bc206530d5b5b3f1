/** Rectangles in CSS pixels, and ways to divide them. */

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Clockwise, so that adding quarter turns gives the side as a turned player sees it. */
export const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3] as const;

/** The rectangle's extent from `side` to the side opposite. */
function depthFrom({ width, height }: Rectangle, side: number): number {
  return side % 2 === 0 ? height : width;
}

/** Slices `size` off one side. Returns the slice, then the rest. */
export function cut(whole: Rectangle, side: number, size: number): [Rectangle, Rectangle] {
  const [start, extent] =
    side % 2 === 0 ? (["top", "height"] as const) : (["left", "width"] as const);
  const isNear = side % 4 === TOP || side % 4 === LEFT;
  const first = isNear ? size : whole[extent] - size;
  const near = { ...whole, [extent]: first };
  const far = { ...whole, [start]: whole[start] + first, [extent]: whole[extent] - first };
  return isNear ? [near, far] : [far, near];
}

export function cutShare(whole: Rectangle, side: number, share: number): [Rectangle, Rectangle] {
  return cut(whole, side, depthFrom(whole, side) * share);
}

/** Equal parts, from the left or from the top, with `gap` between them. */
export function divide(
  whole: Rectangle,
  side: typeof LEFT | typeof TOP,
  count: number,
  gap = 0,
): Rectangle[] {
  const size = (depthFrom(whole, side) - gap * (count - 1)) / count;
  return Array.from({ length: count }, (_, index) => {
    const [, rest] = cut(whole, side, index * (size + gap));
    return cut(rest, side, size)[0];
  });
}

export function inset({ left, top, width, height }: Rectangle, margin: number): Rectangle {
  return {
    left: left + margin,
    top: top + margin,
    width: width - 2 * margin,
    height: height - 2 * margin,
  };
}

/** Widths over heights. */
export interface Proportions {
  aspect: number;
  /** For a field that can show more where there is room. */
  widestAspect?: number;
  tallestAspect?: number;
}

/** The largest rectangle of these proportions that fits, centred, with `margin` all round. */
export function fitInside(room: Rectangle, proportions: Proportions, margin: number): Rectangle {
  const { aspect, widestAspect = aspect, tallestAspect = aspect } = proportions;
  const height = Math.floor(
    Math.min(room.height - 2 * margin, (room.width - 2 * margin) / tallestAspect),
  );
  const width = Math.floor(Math.min(room.width - 2 * margin, height * widestAspect));
  return {
    left: Math.round(room.left + (room.width - width) / 2),
    top: Math.round(room.top + (room.height - height) / 2),
    width,
    height,
  };
}
