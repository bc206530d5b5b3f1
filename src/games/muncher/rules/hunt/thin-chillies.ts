import { Cell } from "../../model/cells.ts";
import type { MuncherLevel } from "../../model/level.ts";

/** Keeps only the first and last chilli. With four, the keepers would flee for most of a turn. */
export function thinChillies(map: MuncherLevel): MuncherLevel {
  const cells = map.ground.join("\n");
  const kept = [cells.indexOf(Cell.chilli), cells.lastIndexOf(Cell.chilli)];
  const thinned = cells.replaceAll(Cell.chilli, (chilli, index) =>
    kept.includes(index) ? chilli : Cell.seed,
  );
  return { ...map, ground: thinned.split("\n") };
}
