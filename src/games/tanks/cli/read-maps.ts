/** Reads the map in a file, or every map in a zip archive. */

import { dirname } from "node:path";
import { CliError } from "../../../cli/cli-error.ts";
import { inputName, readBytes } from "../../../cli/files.ts";
import { MAX_FILE_BYTES } from "../../../shared/tiled/limits.ts";
import { isArchive, unpack } from "../model/editing/archive.ts";
import { groupFiles, type MapReading, readDraft, readNamedMap } from "../model/map/read-draft.ts";
import { describeMapProblem } from "../text/map-problems.ts";
import { companionsInFolder } from "./companions.ts";

/** `subject` names the map in error messages. */
export async function readMaps(path: string): Promise<(MapReading & { subject: string })[]> {
  const name = inputName(path);
  const file = { name, content: await readBytes(path, MAX_FILE_BYTES) };
  if (!isArchive(file)) {
    return [{ subject: name, ...readNamedMap(file, companionsInFolder(dirname(path))) }];
  }
  const maps = groupFiles(unpack(file));
  if (maps.length === 0) {
    throw CliError.about(name, describeMapProblem({ code: "archive-unreadable" }));
  }
  return maps.map((files) => ({ subject: `${name}: ${files.main.name}`, ...readDraft(files) }));
}
