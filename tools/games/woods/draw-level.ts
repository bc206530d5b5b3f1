/** Writes a whole level of Out of the Woods as one picture, with a route on it if one is given. */

import { writeFileSync } from "node:fs";
import { program } from "commander";
import * as v from "valibot";
import { readNamedFile, wholeNumber } from "../../arguments.ts";
import { drawLevel, type Trace } from "./level-picture.ts";
import { readLevel } from "./read-level.ts";

function readTrace(path: string): Trace {
  const text = readNamedFile(path);
  try {
    return v.parse(v.array(v.tuple([v.number(), v.number()])), JSON.parse(text));
  } catch {
    return program.error(`${path} is not a list of [x, y]`);
  }
}

program
  .name("draw-level")
  .argument("<level>", "a level's number, or the path of a map", readLevel)
  .argument("<file>", "the PNG to write")
  .option("--trace <file>", "a route to draw, as written by find-route.ts", readTrace)
  .option("--columns <count>", "the most columns in a strip", wholeNumber(10, 9999), 100)
  .action((level, file, { trace = [], columns }) => {
    writeFileSync(file, drawLevel(level, trace, columns));
  })
  .parse();
