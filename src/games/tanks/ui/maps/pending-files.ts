/** Map files that are dropped on any screen, or opened with the installed app, go to My maps. */

import { Observable } from "../../../../main/observable.ts";
import { pageAddress } from "../../../../ui/routing/addresses.ts";
import { go, goUp, visit } from "../../../../ui/routing/router.ts";

interface LaunchQueue {
  setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

export const MY_MAPS = pageAddress("tanks", "maps");

/** Waiting for My maps to take them. */
export const pendingFiles = new Observable<readonly File[]>([]);

export function queueImport(files: readonly File[]): void {
  const { address, trail } = visit.value;
  if (files.length === 0) return;
  pendingFiles.set([...pendingFiles.value, ...files]);
  if (trail.includes(MY_MAPS)) goUp(MY_MAPS);
  else if (address !== MY_MAPS) go(MY_MAPS);
}

export function watchForMapFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const { address, trail } = visit.value;
    const isExpected = [address, ...trail].includes(MY_MAPS);
    if (isExpected || files.some(({ name }) => /\.tm[xj]$/i.test(name))) queueImport(files);
  });
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(async ({ files }) => {
    // A file that has gone since it was opened is left out.
    const opened = await Promise.all(files.map((handle) => handle.getFile().catch(() => [])));
    queueImport(opened.flat());
  });
}
