import { accept, type Checked, refuse } from "../../../shared/checked.ts";
import {
  Cell,
  cellAt,
  exitsOf,
  type Ground,
  indexOf,
  isOpen,
  isPath,
  type Spot,
  spotsOf,
  stepsFrom,
  widthOf,
} from "./cells.ts";

export interface Landmarks {
  start: Spot;
  fruit: Spot;
  door: Spot;
  /** The path below the door. */
  doorstep: Spot;
}

export type MazeProblem =
  | { code: "rows-uneven" }
  | { code: "landmark-count"; landmark: "start" | "fruit" | "door"; found: number }
  | { code: "shed-misshapen" }
  | { code: "start-cramped" }
  | { code: "seeds-missing" }
  | ({ code: "edge-open" | "dead-end" | "path-cut-off" } & Spot);

const SHED = ["SSSSS", "S___S", "SS-SS"] as const;

export function validateMaze(ground: Ground): Checked<Landmarks, MazeProblem> {
  if (ground.some((line) => line.length !== widthOf(ground))) {
    return refuse({ code: "rows-uneven" });
  }
  const spots = spotsOf(ground);
  const problems: MazeProblem[] = [];
  const [start, fruit, door] = (["start", "fruit", "door"] as const).map((landmark) => {
    const found = spots.filter((spot) => cellAt(ground, spot) === Cell[landmark]);
    if (found.length === 1) return found[0];
    problems.push({ code: "landmark-count", landmark, found: found.length });
    return undefined;
  });
  if (!start || !fruit || !door) return { ok: false, problems };

  const doorstep = { column: door.column, row: door.row + 1 };
  if (!hasShed(ground, door) || !isPath(ground, doorstep)) {
    return refuse({ code: "shed-misshapen" });
  }
  if (!isOpen(ground, start, "left") || !isOpen(ground, start, "right")) {
    return refuse({ code: "start-cramped" });
  }
  if (!ground.join("").includes(Cell.seed)) return refuse({ code: "seeds-missing" });
  const fault = findFaultyPath(ground, start);
  return fault ? refuse(fault) : accept({ start, fruit, door, doorstep });
}

/** For a maze that has been checked already. */
export function landmarksOf(ground: Ground): Landmarks {
  const validated = validateMaze(ground);
  if (!validated.ok) throw new Error(`Not a maze: ${JSON.stringify(validated.problems)}`);
  return validated.value;
}

function hasShed(ground: Ground, { column, row }: Spot): boolean {
  return SHED.every(
    (line, index) => ground[row - 2 + index]?.slice(column - 2, column + 3) === line,
  );
}

function findFaultyPath(ground: Ground, start: Spot): MazeProblem | undefined {
  const steps = stepsFrom(ground, start);
  for (const spot of spotsOf(ground).filter((each) => isPath(ground, each))) {
    if (isBreach(ground, spot)) return { code: "edge-open", ...spot };
    if (exitsOf(ground, spot).length < 2) return { code: "dead-end", ...spot };
    if (steps[indexOf(ground, spot)] === -1) return { code: "path-cut-off", ...spot };
  }
  return undefined;
}

/** Whether a path touches the outer edge other than as a tunnel with both ends open. */
function isBreach(ground: Ground, { column, row }: Spot): boolean {
  const last = widthOf(ground) - 1;
  if (row === 0 || row === ground.length - 1) return true;
  if (column > 0 && column < last) return false;
  return [0, last].some((side) => cellAt(ground, { column: side, row }) !== Cell.tunnel);
}
