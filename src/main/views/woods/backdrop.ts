/**
 * The forest behind a level, in the screen's own pixels. Each layer repeats sideways and moves by a
 * share of the camera's travel. A wash of haze over each makes those behind it paler still.
 */

import { VIEW } from "../../../shared/games/woods/level.ts";
import type { Sprite } from "./art.ts";
import { type Brush, fill, type Look, type Swatch, shine, wrap } from "./brush.ts";

/** Where the camera is: from the level's left edge, and above the lowest that it can go. */
export interface Outlook {
  look: Look;
  x: number;
  risen: number;
}

interface Air {
  haze: Swatch;
  /** The opacity of the wash over the far, middle and near trees. */
  washes: readonly [number, number, number];
  /** The sun or moon: its share of the way across, its height, and the strength of its halo. */
  orb: readonly [number, number, number];
  beams: number;
  mist: number;
}

const AIRS: Record<Look, Air> = {
  1: { haze: "sand", washes: [0.3, 0.32, 0.14], orb: [0.3, 78, 0.2], beams: 0.16, mist: 0 },
  2: { haze: "violet", washes: [0.25, 0.22, 0.1], orb: [0.66, 104, 0.1], beams: 0, mist: 0.05 },
  3: { haze: "blue", washes: [0.25, 0.18, 0.1], orb: [0.7, 56, 0.05], beams: 0.05, mist: 0.05 },
  4: { haze: "wine", washes: [0.3, 0.25, 0], orb: [0.2, 84, 0.025], beams: 0, mist: 0.03 },
};

/** The share of the camera's travel, sideways and upward. */
const PACE = {
  ridge: [0.04, 0.04],
  far: [0.13, 0.1],
  middle: [0.28, 0.2],
  near: [0.52, 0.42],
} as const;
const RIDGE_LIFT = 46;
/** Above this the forest sinks no further, so that a tall level still has trees behind it. */
const HIGHEST_RISE = 300;
const BEAM_SPACING = 290;
const ABYSS = { height: 60, steps: 15 };

export function drawBackdrop(brush: Brush, outlook: Outlook): void {
  const { painter, atlas } = brush;
  const { look, x } = outlook;
  const { haze, washes, orb } = AIRS[look];
  const risen = Math.min(outlook.risen, HIGHEST_RISE);
  const wash = (opacity: number) => fill(brush, haze, [0, 0, painter.width, VIEW.height], opacity);
  const drawLayer = (layer: keyof typeof PACE, lift = 0) => {
    const [sideways, upward] = PACE[layer];
    const sprite = `${layer}-${look}` as const;
    const top = VIEW.height - lift - atlas.region(sprite)[3] + risen * upward;
    repeat(brush, sprite, x * sideways, top);
    return top;
  };

  repeat(brush, `sky-${look}`, 0, 0);
  shine(brush, "sky", painter.width * orb[0], orb[1], orb[2]);
  atlas.draw(painter, `orb-${look}`, 0, painter.width * orb[0], orb[1]);
  drawLayer("ridge", RIDGE_LIFT);
  drawLayer("far");
  wash(washes[0]);
  drawLayer("middle");
  wash(washes[1]);
  drawBeams(brush, outlook);
  const top = drawLayer("near");
  if (top > 0 && look !== 4) repeat(brush, `boles-${look}`, x * PACE.near[0], 0, { height: top });
  wash(washes[2]);
  drawMist(brush, outlook, 150 + risen * PACE.near[1]);
  repeat(brush, `eaves-${look}`, x * 0.75, 0);
  drawAbyss(brush, outlook.risen);
}

/** Draws a sprite again and again across the screen, slid `travel` pixels to the left. */
export function repeat(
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

function drawBeams(brush: Brush, { look, x }: Outlook): void {
  const opacity = AIRS[look].beams * (1 + 0.25 * Math.sin(brush.time * 0.7));
  if (opacity > 0) repeat(brush, "sunbeams", x * 0.36 - 70, 0, { opacity, spacing: BEAM_SPACING });
}

function drawMist(brush: Brush, { look, x }: Outlook, top: number): void {
  const opacity = AIRS[look].mist;
  const drift = brush.isCalm ? 0 : brush.time;
  if (opacity === 0) return;
  repeat(brush, "mist", x * 0.6 + drift * 4, top, { opacity });
  repeat(brush, "mist", x * 0.66 + drift * 7, top + 2, { opacity, frame: 1 });
}

/** The foot of the level is dark, so that a gap in the ground reads as a pit. */
function drawAbyss(brush: Brush, risen: number): void {
  const depth = ABYSS.height / ABYSS.steps;
  for (let step = 0; step < ABYSS.steps; step++) {
    const top = VIEW.height + risen - ABYSS.height + step * depth;
    const opacity = Math.min(((step + 1) / (ABYSS.steps - 2)) ** 1.4, 1);
    if (top < VIEW.height) fill(brush, "ink", [0, top, brush.painter.width, depth], opacity);
  }
}
