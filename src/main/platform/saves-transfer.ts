/**
 * Carries a backup from a Safari tab to the installed app by the clipboard, which they share.
 * Safari opens the clipboard only during a tap, so call these before awaiting anything.
 */

import { exportBackup, importBackup } from "../storage/backup.ts";
import { askToKeepStorage } from "../storage/persistence.ts";

/** More than this goes as a file, since a phone holds its clipboard in memory. */
export const MAX_CLIPBOARD_BYTES = 4_000_000;

/** Tells our text from whatever else was copied. */
const HEADING = "Pocket Arcade saves:";

export async function copySaves(): Promise<"copied" | "too-large" | "refused"> {
  let isTooLarge = false;
  const text = exportBackup().then((backup) => {
    isTooLarge = backup.size > MAX_CLIPBOARD_BYTES;
    if (isTooLarge) throw new RangeError("The backup is too large for the clipboard");
    return new Blob([HEADING, backup], { type: "text/plain" });
  });
  // The item takes a promise, so the write starts within the tap however long the backup takes.
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const outcomes = await Promise.allSettled([text, write()]);
  if (isTooLarge) return "too-large";
  return outcomes.every(({ status }) => status === "fulfilled") ? "copied" : "refused";
}

/** False if the clipboard holds no saves, or may not be read. Rejects if the saves are refused. */
export async function pasteSaves(): Promise<boolean> {
  const text = await navigator.clipboard.readText().catch(() => "");
  if (!text.startsWith(HEADING)) return false;
  await loadSaves(new File([text.slice(HEADING.length)], "saves.json"));
  return true;
}

export async function loadSaves(backup: File): Promise<void> {
  await importBackup(backup);
  askToKeepStorage();
}
