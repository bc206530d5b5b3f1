/** The parallax backdrop, in screen pixels. Each layer repeats horizontally. */

import { wrap } from "../../../shared/numbers.ts";
import { VIEW } from "../model/level.ts";
import type { Sprite } from "./art.ts";
import { ATMOSPHERES } from "./atmospheres.ts";
import { type Context, drawGlow, fill, type Theme } from "./context.ts";
import { hashNoise } from "./hash-noise.ts";
import { marginsOf } from "./margins.ts";

/** The camera's distance from the level's left edge, and above its lowest position. */
export interface BackdropView {
  theme: Theme;
  x: number;
  risen: number;
  /** Fills the upper sky with leaves. */
  hasTreetops?: boolean;
}

/** Parallax factors: [horizontal, vertical]. */
const PARALLAX = {
  ridge: [0.04, 0.06],
  far: [0.13, 0.08],
  middle: [0.28, 0.15],
  near: [0.52, 0.26],
} as const;
const RIDGE_LIFT = 46;
/** Vertical parallax eases towards this limit, so that tall levels keep trees behind them. */
const HIGHEST_RISE = 420;
/** The treetops' spacing, across and down, and their opacity. */
const TREETOPS = {
  far: { across: 74, down: 46, opacity: 0.16 },
  near: { across: 170, down: 84, opacity: 0.55 },
} as const;
const BEAM_SPACING = 290;
/** The dark gradient under the near trees: its height and number of bands. */
const ABYSS = { height: 52, steps: 13 };

/** `headroom` extends the backdrop that many pixels above y = 0. */
export function drawBackdrop(context: Context, backdrop: BackdropView, headroom = 0): void {
  const { painter, atlas } = context;
  const { theme, x } = backdrop;
  const { lift, orb } = ATMOSPHERES[theme];
  const risen = HIGHEST_RISE * Math.tanh(backdrop.risen / HIGHEST_RISE);
  const footOf = (layer: keyof typeof PARALLAX) => VIEW.height - lift + risen * PARALLAX[layer][1];
  const drawLayer = (layer: keyof typeof PARALLAX, raised = 0) => {
    const sprite = `${layer}-${theme}` as const;
    const top = footOf(layer) - raised - atlas.region(sprite)[3];
    repeat(context, sprite, x * PARALLAX[layer][0], top);
    return top;
  };

  if (headroom > 0)
    atlas.place(painter, `zenith-${theme}`, 0, 0, -headroom, 1, painter.width, headroom);
  repeat(context, `sky-${theme}`, 0, 0);
  drawGlow(context, "sky", painter.width * orb.across, orb.y, orb.halo);
  atlas.draw(painter, `orb-${theme}`, 0, painter.width * orb.across, orb.y);
  drawLayer("ridge", RIDGE_LIFT);
  drawTreetops(context, backdrop, "far", [-headroom, footOf("far") - 210]);
  drawLayer("far");
  drawLayer("middle");
  drawBeams(context, backdrop, -headroom);
  // Overlaps the trunks by a pixel, so that rounding leaves no seam.
  const height = drawLayer("near") + headroom + 1;
  if (height > 1) repeat(context, `boles-${theme}`, x * PARALLAX.near[0], -headroom, { height });
  drawTreetops(context, backdrop, "near", [-headroom, footOf("near") - 270]);
  drawMist(context, backdrop, footOf("near") - 74);
  repeat(context, `eaves-${theme}`, x * 0.75, -headroom);
  drawAbyss(context, footOf("near"));
}

/** Tiles a sprite across the screen, scrolled left by `travel` pixels. */
function repeat(
  { painter, atlas }: Context,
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

/** Scatters treetops in rows, from y = `lowest` up to `top`. */
function drawTreetops(
  { painter, atlas }: Context,
  { x, hasTreetops }: BackdropView,
  layer: keyof typeof TREETOPS,
  [top, lowest]: readonly [number, number],
): void {
  if (!hasTreetops) return;
  const [, , width, height] = atlas.region("treetop");
  const { across, down, opacity } = TREETOPS[layer];
  const travel = x * PARALLAX[layer][0];
  const first = Math.floor((travel - width) / across);
  for (let row = 0; lowest - row * down + height > top; row++) {
    for (let column = first; column * across - travel < painter.width; column++) {
      const left = (column + hashNoise(column, 2 * row)) * across - travel;
      const y = lowest - (row + hashNoise(column, 2 * row + 1)) * down;
      atlas.place(painter, "treetop", 0, left, y, opacity);
    }
  }
}

function drawBeams(context: Context, { theme, x }: BackdropView, top: number): void {
  const opacity = ATMOSPHERES[theme].beams * (1 + 0.25 * Math.sin(context.time * 0.7));
  if (opacity > 0)
    repeat(context, "sunbeams", x * 0.36 - 70, top, { opacity, spacing: BEAM_SPACING });
}

function drawMist(context: Context, { theme, x }: BackdropView, top: number): void {
  const opacity = ATMOSPHERES[theme].mist;
  const drift = context.isMotionReduced ? 0 : context.time;
  if (opacity === 0) return;
  repeat(context, "mist", x * 0.6 + drift * 4, top, { opacity });
  repeat(context, "mist", x * 0.66 + drift * 7, top + 2, { opacity, frame: 1 });
}

/** Below the forest floor all is dark, so that a gap in the ground reads as a pit. */
function drawAbyss(context: Context, foot: number): void {
  const { width } = context.painter;
  const bottom = VIEW.height + marginsOf(context.painter).below;
  const depth = ABYSS.height / ABYSS.steps;
  for (let step = 1; step < ABYSS.steps; step++) {
    const top = foot - ABYSS.height + (step - 1) * depth;
    if (top < bottom) fill(context, "ink", [0, top, width, depth], (step / ABYSS.steps) ** 1.8);
  }
  fill(context, "ink", [0, foot - depth, width, bottom - foot + depth]);
}
