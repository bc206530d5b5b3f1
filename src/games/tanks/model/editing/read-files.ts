/** Reads all the files that a player brings at once, loose or in zip archives. */

import { baseName } from "../../../../shared/tiled/files.ts";
import type { MapDraft } from "../map/draft.ts";
import type { FileWarning, TankMapProblem } from "../map/problems.ts";
import { groupFiles, type MapFile, readDraft } from "../map/read-draft.ts";
import { unpack } from "./archive.ts";

/** Numbers in file names are padded to this many digits for sorting. */
const LONGEST_NUMBER = 20;

export type FileProblem = TankMapProblem | { code: "file-unreadable" | "archive-unreadable" };

export interface FileReading {
  file: string;
  /** Present despite problems, if enough was read to open it in the editor. */
  draft?: MapDraft;
  problems: readonly FileProblem[];
  warnings: readonly FileWarning[];
}

/** The maps come in the order of their files' names, with "map2" before "map10". */
export function readFiles(chosen: readonly MapFile[]): FileReading[] {
  const opened = chosen.map((file) => ({ file: file.name, inside: unpack(file) }));
  const maps = groupFiles(opened.flatMap(({ inside }) => inside)).map((files) => {
    const { draft, level, warnings } = readDraft(files);
    const problems = level.ok ? [] : level.problems;
    return { file: baseName(files.main.name), draft, problems, warnings };
  });
  maps.sort((a, b) => compareNames(a.file, b.file));
  const unreadable = opened.filter(({ inside }) => inside.length === 0);
  const problems = [{ code: "archive-unreadable" }] as const;
  return [...maps, ...unreadable.map(({ file }) => ({ file, problems, warnings: [] }))];
}

function compareNames(a: string, b: string): number {
  const keyOf = (name: string) =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(LONGEST_NUMBER, "0"));
  return Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b));
}
