/** Turns the pixels of a bitmap into SVG path data, one unit to a pixel. */

import { type Bitmap, getPixel } from "./bitmap.ts";

/** One side of a pixel, directed so that the filled pixel lies on its right. */
interface Edge {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** Outlines run clockwise and holes anticlockwise, so either SVG fill rule draws the same. */
export function tracePath(bitmap: Bitmap): string {
  const edges = findEdges(bitmap);
  let path = "";
  for (const first of edges) path += traceLoop(first, edges);
  return path;
}

function findEdges(bitmap: Bitmap): Set<Edge> {
  const edges = new Set<Edge>();
  const empty = (x: number, y: number) => getPixel(bitmap, x, y) === 0;
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      if (empty(x, y)) continue;
      if (empty(x, y - 1)) edges.add({ x, y, across: 1, down: 0 });
      if (empty(x + 1, y)) edges.add({ x: x + 1, y, across: 0, down: 1 });
      if (empty(x, y + 1)) edges.add({ x: x + 1, y: y + 1, across: -1, down: 0 });
      if (empty(x - 1, y)) edges.add({ x, y: y + 1, across: 0, down: -1 });
    }
  }
  return edges;
}

/** Follows edges until they close, removing each from `edges` and merging straight runs. */
function traceLoop(first: Edge, edges: Set<Edge>): string {
  let path = `M${first.x} ${first.y}`;
  let length = 0;
  for (let edge: Edge | undefined = first; edge; ) {
    edges.delete(edge);
    const { x, y, across, down }: Edge = edge;
    length += across + down;
    edge = [...edges].find((next) => next.x === x + across && next.y === y + down);
    if (edge && (edge.across !== across || edge.down !== down)) {
      path += `${across === 0 ? "v" : "h"}${length}`;
      length = 0;
    }
  }
  return `${path}z`;
}
