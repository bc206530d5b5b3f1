/**
 * An atlas's index as it is downloaded. Each frame's place is given from the right edge of the last
 * frame of its height. Such frames lie in a row, so most steps are alike, and compress well.
 */

type Point = [x: number, y: number];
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
  const edges = new Map<number, Point>();
  return mapFrames(index, ([x, y, width, height]) => {
    const [left, top] = edges.get(height) ?? [0, 0];
    edges.set(height, [x + width, y]);
    return [x - left, y - top, width, height];
  });
}

export function decodeIndex<Name extends string>(steps: Index<Name>): Index<Name> {
  const edges = new Map<number, Point>();
  return mapFrames(steps, ([across, down, width, height]) => {
    const [left, top] = edges.get(height) ?? [0, 0];
    edges.set(height, [left + across + width, top + down]);
    return [left + across, top + down, width, height];
  });
}
