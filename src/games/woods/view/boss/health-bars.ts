/** Fear's health as a bar notched by wave, and the heroes' as a piece for each mistake. In pixels. */

import { endOfWave, type Tuning } from "../../model/setup.ts";
import { type Brush, fill, type Swatch } from "../brush.ts";
import { FLOOR } from "./arena.ts";

export interface Healths {
  health: number;
  /** Trails behind Fear's health, to show what a hit took. */
  lately: number;
  heroHealth: number;
  players: number;
}

const TOP = FLOOR + 21;
const HEIGHT = 7;
const MARGIN = 22;
const HERO_BAR = 64;
const GAP = 20;

export function drawHealthBars(brush: Brush, healths: Healths, full: Tuning["boss"]): void {
  const { painter, atlas } = brush;
  const heroLeft = Math.floor(painter.width) - MARGIN - HERO_BAR;
  const length = heroLeft - GAP - MARGIN;
  const lengthOf = (health: number) => Math.ceil((length * health) / full.hits);
  drawFrame(brush, MARGIN, length);
  fill(brush, "white", [MARGIN, TOP, lengthOf(healths.lately), HEIGHT]);
  drawBar(brush, MARGIN, lengthOf(healths.health), ["plum", "violet", "pink"]);
  for (let end = endOfWave(full.hits, full); end > 0; end = endOfWave(end, full)) {
    fill(brush, "ink", [MARGIN + lengthOf(end) - 1, TOP, 3, HEIGHT]);
    fill(brush, "silver", [MARGIN + lengthOf(end), TOP - 2, 1, HEIGHT + 4]);
  }
  atlas.draw(painter, "fear-face", 0, MARGIN - 8, TOP + 2);

  const piece = HERO_BAR / full.mistakes;
  drawFrame(brush, heroLeft, HERO_BAR);
  for (let spare = 1; spare <= healths.heroHealth; spare++) {
    const left = heroLeft + HERO_BAR - spare * piece;
    const isLast = healths.heroHealth === 1;
    drawBar(
      brush,
      left + 1,
      piece - 1,
      isLast ? ["rust", "red", "blush"] : ["orange", "gold", "lemon"],
    );
  }
  const [faces, apart] = [heroLeft + HERO_BAR + 9, healths.players > 1 ? 5 : 0];
  atlas.draw(painter, "p1-face", 0, faces, TOP + 3 - apart);
  if (apart) atlas.draw(painter, "p2-face", 0, faces + 3, TOP + 3 + apart);
}

function drawFrame(brush: Brush, left: number, length: number): void {
  fill(brush, "stone", [left - 2, TOP - 1, length + 4, HEIGHT + 2]);
  fill(brush, "stone", [left - 1, TOP - 2, length + 2, HEIGHT + 4]);
  fill(brush, "ink", [left - 1, TOP - 1, length + 2, HEIGHT + 2]);
}

function drawBar(brush: Brush, left: number, length: number, tones: [Swatch, Swatch, Swatch]) {
  fill(brush, tones[0], [left, TOP, length, HEIGHT]);
  fill(brush, tones[1], [left, TOP, length, HEIGHT - 2]);
  fill(brush, tones[2], [left, TOP + 1, length, 1]);
}
