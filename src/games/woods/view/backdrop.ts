/**
 * The forest behind a level, in the screen's own pixels. Each layer repeats sideways and moves by a
 * share of the camera's travel.
 */

import { wrap } from "../../../shared/numbers.ts";
import { VIEW } from "../model/level.ts";
import { AIRS } from "./airs.ts";
import type { Sprite } from "./art.ts";
import { type Brush, fill, type Look, shine } from "./brush.ts";
import { marginsOf } from "./margins.ts";
import { scramble } from "./scramble.ts";

/** Where the camera is: from the level's left edge, and above the lowest that it can go. */
export interface Outlook {
  look: Look;
  x: number;
  risen: number;
  /** Fills the upper sky with leaves. */
  hasTreetops?: boolean;
}

/** The share of the camera's travel, sideways and upward. */
const PACE = {
  ridge: [0.04, 0.06],
  far: [0.13, 0.08],
  middle: [0.28, 0.15],
  near: [0.52, 0.26],
} as const;
const RIDGE_LIFT = 46;
/** The forest sinks ever more slowly towards this rise, so the tallest level has trees behind it. */
const HIGHEST_RISE = 420;
/** The treetops' spacing, across and down, and their opacity. */
const TREETOPS = {
  far: { across: 74, down: 46, opacity: 0.16 },
  near: { across: 170, down: 84, opacity: 0.55 },
} as const;
const BEAM_SPACING = 290;
/** The gloom under the near trees: its height, and the bands in which it deepens. */
const ABYSS = { height: 52, steps: 13 };

/** `headroom` carries the picture on above the top of the screen. */
export function drawBackdrop(brush: Brush, outlook: Outlook, headroom = 0): void {
  const { painter, atlas } = brush;
  const { look, x } = outlook;
  const { lift, orb } = AIRS[look];
  const risen = HIGHEST_RISE * Math.tanh(outlook.risen / HIGHEST_RISE);
  const footOf = (layer: keyof typeof PACE) => VIEW.height - lift + risen * PACE[layer][1];
  const drawLayer = (layer: keyof typeof PACE, raised = 0) => {
    const sprite = `${layer}-${look}` as const;
    const top = footOf(layer) - raised - atlas.region(sprite)[3];
    repeat(brush, sprite, x * PACE[layer][0], top);
    return top;
  };

  if (headroom > 0)
    atlas.place(painter, `zenith-${look}`, 0, 0, -headroom, 1, painter.width, headroom);
  repeat(brush, `sky-${look}`, 0, 0);
  shine(brush, "sky", painter.width * orb.across, orb.y, orb.halo);
  atlas.draw(painter, `orb-${look}`, 0, painter.width * orb.across, orb.y);
  drawLayer("ridge", RIDGE_LIFT);
  drawTreetops(brush, outlook, "far", [-headroom, footOf("far") - 210]);
  drawLayer("far");
  drawLayer("middle");
  drawBeams(brush, outlook, -headroom);
  // Overlaps the trunks by a pixel, so that rounding leaves no seam.
  const height = drawLayer("near") + headroom + 1;
  if (height > 1) repeat(brush, `boles-${look}`, x * PACE.near[0], -headroom, { height });
  drawTreetops(brush, outlook, "near", [-headroom, footOf("near") - 270]);
  drawMist(brush, outlook, footOf("near") - 74);
  repeat(brush, `eaves-${look}`, x * 0.75, -headroom);
  drawAbyss(brush, footOf("near"));
}

/** Draws a sprite again and again across the screen, slid `travel` pixels to the left. */
function repeat(
  { painter, atlas }: Brush,
  sprite: Sprite,
  travel: number,
  top: number,
  {
    frame = 0,
    opacity = 1,
    spacing = atlas.region(sprite)[2],
    height = atlas.region(sprite)[3],
  } = {},
): void {
  const [, , width] = atlas.region(sprite);
  for (let left = -wrap(travel, spacing); left < painter.width; left += spacing) {
    if (left + width > 0) atlas.place(painter, sprite, frame, left, top, opacity, width, height);
  }
}

/** Scatters crowns in rows, from the lowest up to the top of the picture. */
function drawTreetops(
  { painter, atlas }: Brush,
  { x, hasTreetops }: Outlook,
  layer: keyof typeof TREETOPS,
  [top, lowest]: readonly [number, number],
): void {
  if (!hasTreetops) return;
  const [, , width, height] = atlas.region("treetop");
  const { across, down, opacity } = TREETOPS[layer];
  const travel = x * PACE[layer][0];
  const first = Math.floor((travel - width) / across);
  for (let row = 0; lowest - row * down + height > top; row++) {
    for (let column = first; column * across - travel < painter.width; column++) {
      const left = (column + scramble(column, 2 * row)) * across - travel;
      const y = lowest - (row + scramble(column, 2 * row + 1)) * down;
      atlas.place(painter, "treetop", 0, left, y, opacity);
    }
  }
}

function drawBeams(brush: Brush, { look, x }: Outlook, top: number): void {
  const opacity = AIRS[look].beams * (1 + 0.25 * Math.sin(brush.time * 0.7));
  if (opacity > 0)
    repeat(brush, "sunbeams", x * 0.36 - 70, top, { opacity, spacing: BEAM_SPACING });
}

function drawMist(brush: Brush, { look, x }: Outlook, top: number): void {
  const opacity = AIRS[look].mist;
  const drift = brush.isMotionReduced ? 0 : brush.time;
  if (opacity === 0) return;
  repeat(brush, "mist", x * 0.6 + drift * 4, top, { opacity });
  repeat(brush, "mist", x * 0.66 + drift * 7, top + 2, { opacity, frame: 1 });
}

/** Below the forest floor all is dark, so that a gap in the ground reads as a pit. */
function drawAbyss(brush: Brush, foot: number): void {
  const { width } = brush.painter;
  const bottom = VIEW.height + marginsOf(brush.painter).below;
  const depth = ABYSS.height / ABYSS.steps;
  for (let step = 1; step < ABYSS.steps; step++) {
    const top = foot - ABYSS.height + (step - 1) * depth;
    if (top < bottom) fill(brush, "ink", [0, top, width, depth], (step / ABYSS.steps) ** 1.8);
  }
  fill(brush, "ink", [0, foot - depth, width, bottom - foot + depth]);
}
