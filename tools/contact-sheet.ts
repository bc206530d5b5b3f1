/** Draws a game's sprites enlarged, for review, and prints their names row by row. */

import { writeFileSync } from "node:fs";
import { Argument, InvalidArgumentError, program } from "commander";
import type { GameId } from "../src/games/registry.ts";
import { GAME_IDS } from "../src/games/registry.ts";
import { wholeNumber } from "./arguments.ts";
import { createBitmap, enlarge } from "./art/bitmap.ts";
import type { Sprites } from "./art/grids.ts";
import { colour, PALETTE } from "./art/palette.ts";
import { encodePng } from "./art/png.ts";
import { compose, type Placement } from "./art/transforms.ts";
import { drawSprites } from "./steps/atlases.ts";

const ROW_WIDTH = 300;
const FRAME_GAP = 1;
const SPRITE_GAP = 4;

interface Options {
  only: RegExp;
  zoom: number;
  background: string;
}

function layOut(sprites: Sprites) {
  const placements: Placement[] = [];
  const rows: string[][] = [[]];
  let [left, top, width, height] = [SPRITE_GAP, SPRITE_GAP, 0, 0];
  for (const [name, frames] of Object.entries(sprites)) {
    const length = frames.reduce((sum, frame) => sum + frame.width + FRAME_GAP, 0);
    if (left > SPRITE_GAP && left + length > ROW_WIDTH) {
      [left, top] = [SPRITE_GAP, height];
      rows.push([]);
    }
    rows.at(-1)?.push(name);
    for (const frame of frames) {
      placements.push([frame, left, top]);
      left += frame.width + FRAME_GAP;
      height = Math.max(height, top + frame.height + SPRITE_GAP);
    }
    left += SPRITE_GAP;
    width = Math.max(width, left);
  }
  return { placements, rows, width, height };
}

async function writeSheet(game: GameId, file: string, options: Options): Promise<void> {
  const { only, zoom, background } = options;
  const chosen = Object.entries(await drawSprites(game)).filter(([name]) => only.test(name));
  if (chosen.length === 0) program.error(`no sprite in ${game} matches ${only}`);
  const { placements, rows, width, height } = layOut(Object.fromEntries(chosen));
  const sheet = compose(createBitmap(width, height, colour(background)), placements);
  writeFileSync(file, encodePng(enlarge(sheet, zoom)));
  console.log(rows.map((names) => names.join("  ")).join("\n"));
}

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch {
    throw new InvalidArgumentError("Give a regular expression.");
  }
}

function parseBackground(text: string): string {
  const names = PALETTE.map(({ name }) => name);
  if (!names.includes(text)) throw new InvalidArgumentError(`Give one of ${names.join(", ")}.`);
  return text;
}

await program
  .name("contact-sheet")
  .addArgument(new Argument("<game>").choices(GAME_IDS))
  .argument("<file>", "the PNG to write")
  .option("--only <pattern>", "draw the sprites whose names match", parsePattern, /./)
  .option("--zoom <factor>", "how many times to enlarge", wholeNumber(1, 99), 5)
  .option("--background <name>", "a palette colour", parseBackground, "stone")
  .action(writeSheet)
  .parseAsync();
