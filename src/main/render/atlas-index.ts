/**
 * An atlas's index as it is downloaded. Each frame's place is given from the frame before it.
 * Frames lie in rows, so these steps repeat, and compress to half the size of the places.
 */

type Frame = [x: number, y: number, width: number, height: number];
type Index<Name extends string> = Record<Name, Frame[]>;

function mapFrames<Name extends string>(index: Index<Name>, change: (frame: Frame) => Frame) {
  const sprites = Object.entries<Frame[]>(index).map(([name, frames]) => [
    name,
    frames.map(change),
  ]);
  return Object.fromEntries(sprites) as Index<Name>;
}

export function encodeIndex<Name extends string>(index: Index<Name>): Index<Name> {
  let [left, top] = [0, 0];
  return mapFrames(index, ([x, y, width, height]) => {
    const step: Frame = [x - left, y - top, width, height];
    [left, top] = [x, y];
    return step;
  });
}

export function decodeIndex<Name extends string>(steps: Index<Name>): Index<Name> {
  let [left, top] = [0, 0];
  return mapFrames(steps, ([across, down, width, height]) => {
    left += across;
    top += down;
    return [left, top, width, height];
  });
}
