/** One stroke of a tool, from pointer down to pointer up. */

import type { MapDraft } from "../map/draft.ts";
import { areAlike, contentsAt, paint, type TerrainBrush } from "./brushes.ts";
import { floodFill } from "./flood-fill.ts";
import { dragMarker, isMarker, type Marker } from "./markers.ts";
import { type Box, maskOfBoxes, maskOfSubcells, type QuarterMask } from "./quarter-mask.ts";
import {
  cellOf,
  isInside,
  line,
  type Mirror,
  nearestInside,
  reflections,
  type Subcell,
} from "./subcells.ts";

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
  readonly first: Subcell;
  readonly last: Subcell;
}

export function beginStroke(draft: MapDraft, pen: Pen, subcell: Subcell): Stroke {
  const stroke = { pen, before: draft, after: draft, first: subcell, last: subcell };
  const { brush, shape } = pen;
  if (isMarker(brush) || shape !== "fill") return extendStroke(stroke, subcell);
  return { ...stroke, after: paint(draft, brush, mirrored(stroke, likeCells(draft, subcell))) };
}

export function extendStroke(stroke: Stroke, subcell: Subcell): Stroke {
  return { ...stroke, last: subcell, after: draftAfter(stroke, subcell) };
}

function draftAfter(stroke: Stroke, subcell: Subcell): MapDraft {
  const { pen, before, after, first, last } = stroke;
  const [from, to] = [nearestInside(before, first), nearestInside(before, subcell)];
  const isOffMap = !isInside(before, first) && !isInside(before, subcell) && `${from}` === `${to}`;
  if (isMarker(pen.brush)) {
    return isOffMap ? before : dragMarker(before, pen.brush, pen.mirror, cellOf(from), cellOf(to));
  }
  switch (pen.shape) {
    case "pencil":
      return paint(after, pen.brush, mirrored(stroke, line(last, subcell)));
    case "box":
      return isOffMap ? before : paint(before, pen.brush, mirroredBox(stroke, from, to));
    case "fill":
      return after;
  }
}

function mirrored({ before, pen }: Stroke, subcells: Subcell[]): QuarterMask {
  const images = subcells.flatMap((subcell) => reflections(before, pen.mirror, subcell));
  return maskOfSubcells(before, images);
}

function mirroredBox({ before, pen }: Stroke, from: Subcell, to: Subcell): QuarterMask {
  const ends = reflections(before, pen.mirror, to);
  const starts = reflections(before, pen.mirror, from);
  const boxes = starts.map((start, image): Box => [start, ends[image] ?? start]);
  return maskOfBoxes(before, boxes);
}

/** For the fill tool: the same quarter of every connected cell with the same contents. */
function likeCells(draft: MapDraft, subcell: Subcell): Subcell[] {
  const start = cellOf(subcell);
  const sample = contentsAt(draft, ...start);
  const cells = floodFill(draft, [start], (column, row) =>
    areAlike(sample, contentsAt(draft, column, row)),
  );
  return cells.map(([column, row]) => [column * 2 + (subcell[0] & 1), row * 2 + (subcell[1] & 1)]);
}
