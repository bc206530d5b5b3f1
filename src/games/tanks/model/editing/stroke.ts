/** One stroke of a tool, from pointer down to pointer up. */

import type { MapDraft } from "../map/draft.ts";
import { areAlike, contentsAt, paint, type TerrainBrush } from "./brushes.ts";
import { floodFill } from "./flood-fill.ts";
import { dragMarker, isMarker, type Marker } from "./markers.ts";
import { type Box, maskOfBoxes, maskOfPositions, type QuarterMask } from "./quarter-mask.ts";
import {
  cellOf,
  isInside,
  line,
  type Mirror,
  nearestInside,
  type QuarterPosition,
  reflections,
} from "./quarter-positions.ts";

export type Brush = TerrainBrush | Marker;
export type Shape = "pencil" | "box" | "fill";

export interface Pen {
  brush: Brush;
  shape: Shape;
  mirror: Mirror;
}

export interface Stroke {
  readonly pen: Pen;
  readonly before: MapDraft;
  readonly after: MapDraft;
  readonly first: QuarterPosition;
  readonly last: QuarterPosition;
}

export function beginStroke(draft: MapDraft, pen: Pen, position: QuarterPosition): Stroke {
  const stroke = { pen, before: draft, after: draft, first: position, last: position };
  const { brush, shape } = pen;
  if (isMarker(brush) || shape !== "fill") return extendStroke(stroke, position);
  return { ...stroke, after: paint(draft, brush, mirrored(stroke, likeCells(draft, position))) };
}

export function extendStroke(stroke: Stroke, position: QuarterPosition): Stroke {
  return { ...stroke, last: position, after: draftAfter(stroke, position) };
}

function draftAfter(stroke: Stroke, position: QuarterPosition): MapDraft {
  const { pen, before, after, first, last } = stroke;
  const [from, to] = [nearestInside(before, first), nearestInside(before, position)];
  const isOffMap = !isInside(before, first) && !isInside(before, position) && `${from}` === `${to}`;
  if (isMarker(pen.brush)) {
    return isOffMap ? before : dragMarker(before, pen.brush, pen.mirror, cellOf(from), cellOf(to));
  }
  switch (pen.shape) {
    case "pencil":
      return paint(after, pen.brush, mirrored(stroke, line(last, position)));
    case "box":
      return isOffMap ? before : paint(before, pen.brush, mirroredBox(stroke, from, to));
    case "fill":
      return after;
  }
}

function mirrored({ before, pen }: Stroke, positions: QuarterPosition[]): QuarterMask {
  const images = positions.flatMap((position) => reflections(before, pen.mirror, position));
  return maskOfPositions(before, images);
}

function mirroredBox(
  { before, pen }: Stroke,
  from: QuarterPosition,
  to: QuarterPosition,
): QuarterMask {
  const ends = reflections(before, pen.mirror, to);
  const starts = reflections(before, pen.mirror, from);
  const boxes = starts.map((start, image): Box => [start, ends[image] ?? start]);
  return maskOfBoxes(before, boxes);
}

/** For the fill tool: the same quarter of every connected cell with the same contents. */
function likeCells(draft: MapDraft, position: QuarterPosition): QuarterPosition[] {
  const start = cellOf(position);
  const sample = contentsAt(draft, ...start);
  const cells = floodFill(draft, [start], (column, row) =>
    areAlike(sample, contentsAt(draft, column, row)),
  );
  return cells.map(([column, row]) => [
    column * 2 + (position[0] & 1),
    row * 2 + (position[1] & 1),
  ]);
}
