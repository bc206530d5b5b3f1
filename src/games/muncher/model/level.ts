/**
 * The level format used by the rules, the view and replays: plain data, independent of Tiled. Every
 * maze is 17×23 cells of 16 px, its outer wall included, with paths one cell wide. The Orchard is
 * 15×10 cells and has no walls.
 */

import * as v from "valibot";
import { text } from "../../../shared/formats/schemas.ts";
import { Cell } from "./cells.ts";
import { validateMaze } from "./validate-maze.ts";

/** The themes of the five designed mazes, in order. Generated mazes cycle through them. */
export const THEMES = ["hedge", "greenhouse", "frost", "pumpkin", "rooftop"] as const;
export type Theme = (typeof THEMES)[number];

export const MAZE_SIZE = { columns: 17, rows: 23 } as const;
const ORCHARD_SIZE = { columns: 15, rows: 10 } as const;
/** One for each orange. */
export const PERFECT_STEPS = ORCHARD_SIZE.columns * ORCHARD_SIZE.rows;

/** The fewest and most cells along one side of a maze that the rules accept. */
export const MAP_SIDE = { min: 7, max: 31 } as const;

const shapeSchema = v.object({
  name: text(60),
  /** "orchard" also selects the Orchard's rules. */
  theme: v.picklist([...THEMES, "orchard"]),
  /** A string per row, and a character of Cell per cell. */
  ground: v.pipe(v.array(text(MAP_SIDE.max)), v.minLength(MAP_SIDE.min), v.maxLength(MAP_SIDE.max)),
});

export type MuncherLevel = v.InferOutput<typeof shapeSchema>;

export const ORCHARD_FIELD: MuncherLevel = {
  name: "",
  theme: "orchard",
  ground: Array<string>(ORCHARD_SIZE.rows).fill(Cell.orange.repeat(ORCHARD_SIZE.columns)),
};

export const levelSchema = v.pipe(
  shapeSchema,
  v.check(({ theme, ground }) =>
    theme === "orchard" ? ground.join() === ORCHARD_FIELD.ground.join() : validateMaze(ground).ok,
  ),
);
