/** Fear's health bar, notched by wave, and the heroes' segmented one. In pixels. */

import { endOfWave, type Tuning } from "../../model/setup.ts";
import { type Context, fill, type Swatch } from "../context.ts";
import { heroPrefix } from "../heroes.ts";
import { FLOOR } from "./arena.ts";

interface Healths {
  health: number;
  /** Trails behind Fear's health, to show what a hit took. */
  trailing: number;
  heroHealth: number;
  players: number;
}

const TOP = FLOOR + 21;
const HEIGHT = 7;
const MARGIN = 22;
const HERO_BAR = 64;
const GAP = 20;
const FACE_GAP = 10;

export function drawHealthBars(context: Context, healths: Healths, full: Tuning["boss"]): void {
  const { painter, atlas } = context;
  const heroLeft = Math.floor(painter.width) - MARGIN - HERO_BAR;
  const length = heroLeft - GAP - MARGIN;
  const lengthOf = (health: number) => Math.ceil((length * health) / full.hits);
  drawFrame(context, MARGIN, length);
  fill(context, "white", [MARGIN, TOP, lengthOf(healths.trailing), HEIGHT]);
  drawBar(context, MARGIN, lengthOf(healths.health), ["plum", "violet", "pink"]);
  for (let end = endOfWave(full.hits, full); end > 0; end = endOfWave(end, full)) {
    fill(context, "ink", [MARGIN + lengthOf(end) - 1, TOP, 3, HEIGHT]);
    fill(context, "silver", [MARGIN + lengthOf(end), TOP - 2, 1, HEIGHT + 4]);
  }
  atlas.draw(painter, "fear-face", 0, MARGIN - 8, TOP + 2);

  const piece = HERO_BAR / full.mistakes;
  drawFrame(context, heroLeft, HERO_BAR);
  for (let spare = 1; spare <= healths.heroHealth; spare++) {
    const left = heroLeft + HERO_BAR - Math.round(spare * piece);
    const right = heroLeft + HERO_BAR - Math.round((spare - 1) * piece);
    const isLast = healths.heroHealth === 1;
    drawBar(
      context,
      left + 1,
      right - left - 1,
      isLast ? ["rust", "red", "blush"] : ["orange", "gold", "lemon"],
    );
  }
  for (let player = 0; player < healths.players; player++) {
    // Two to a column.
    const x = heroLeft + HERO_BAR + (healths.players > 2 ? 6 : 9) + (player >> 1) * FACE_GAP;
    const y = TOP + 3 + (healths.players > 1 ? ((player % 2) - 0.5) * FACE_GAP : 0);
    atlas.draw(painter, `${heroPrefix(player)}-face`, 0, x, y);
  }
}

function drawFrame(context: Context, left: number, length: number): void {
  fill(context, "stone", [left - 2, TOP - 1, length + 4, HEIGHT + 2]);
  fill(context, "stone", [left - 1, TOP - 2, length + 2, HEIGHT + 4]);
  fill(context, "ink", [left - 1, TOP - 1, length + 2, HEIGHT + 2]);
}

function drawBar(context: Context, left: number, length: number, tones: [Swatch, Swatch, Swatch]) {
  fill(context, tones[0], [left, TOP, length, HEIGHT]);
  fill(context, tones[1], [left, TOP, length, HEIGHT - 2]);
  fill(context, tones[2], [left, TOP + 1, length, 1]);
}
