/** Brings files into My maps. Each is kept or refused on its own. */

import { Failure } from "../../../main/failure.ts";
import { newId } from "../../../main/storage/new-id.ts";
import { refreshUserFiles } from "../../../main/storage/user-files.ts";
import type { MapFile } from "../../../shared/tiled/files.ts";
import { MAX_FILE_BYTES } from "../../../shared/tiled/limits.ts";
import { type ImportPlan, planImport } from "../model/editing/plan-import.ts";
import type { FileReading } from "../model/editing/read-files.ts";
import { mapsIn, saveMap } from "./my-maps.ts";

const TIMEOUT_MILLISECONDS = 60_000;

export interface ImportResult extends FileReading {
  /** Missing if the file was refused. */
  plan?: ImportPlan;
}

export async function importMaps(files: readonly File[]): Promise<ImportResult[]> {
  const loaded = await Promise.all(files.map(load));
  const unreadable = files.filter((_, index) => !loaded[index]);
  const readings = await readInWorker(loaded.filter((file) => file !== null));

  const saved = mapsIn(await refreshUserFiles());
  // A saved map is offered for replacement once, and never one from this same import.
  const replaceable = new Set(saved);
  const imported = readings.map((reading): ImportResult => {
    const { file, draft, problems } = reading;
    if (!draft || problems.length > 0) return reading;
    const { earlier, ...plan } = planImport(saved, file, draft, newId());
    if (plan.outcome === "added") saved.push(plan.map);
    else replaceable.delete(plan.map);
    const isOffered = earlier !== undefined && replaceable.delete(earlier);
    return { ...reading, plan: isOffered ? { ...plan, earlier } : plan };
  });
  // My maps shows the latest first.
  for (const { plan } of imported.toReversed()) {
    if (plan?.outcome === "added") await saveMap(plan.map);
  }
  const problems = [{ code: "file-unreadable" }] as const;
  return [...imported, ...unreadable.map(({ name }) => ({ file: name, problems, warnings: [] }))];
}

/** One byte past the limit is enough to have a file refused. A folder gives null. */
async function load(file: File): Promise<MapFile | null> {
  try {
    const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
    return { name: file.name, content: new Uint8Array(bytes) };
  } catch {
    return null;
  }
}

function readInWorker(files: readonly MapFile[]): Promise<FileReading[]> {
  const worker = new Worker(new URL("./map-reader.ts", import.meta.url), {
    type: "module",
  });
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<FileReading[]>((resolve, reject) => {
    const fail = (cause?: unknown) => reject(new Failure({ kind: "map-reader" }, { cause }));
    timer = setTimeout(fail, TIMEOUT_MILLISECONDS);
    worker.addEventListener("error", fail);
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.postMessage(files);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
