/** Files and links, in and out of the app. */

import { decodeText } from "../../shared/formats/file.ts";
import { Failure } from "../failure.ts";
import { fileAwaitingTap, isAppleApp } from "./apple.ts";

export async function readPickedFile(file: File, limitBytes: number): Promise<string> {
  if (file.size > limitBytes) {
    throw new Failure({ kind: "refused", problems: [{ code: "too-large", limitBytes }] });
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Hands a file to the player. An installed iPhone app has no downloads, so it shares the file. */
export function download(file: File): void {
  if (isAppleApp && navigator.canShare?.({ files: [file] })) shareFile(file);
  else clickDownloadLink(file);
}

/** Each file gets one retry, so that a persistent refusal cannot prompt forever. */
const refusedFiles = new WeakSet<File>();

function shareFile(file: File): void {
  navigator.share({ files: [file] }).catch(({ name }: Error) => {
    // The player has closed the share sheet, or has one open already.
    if (name === "AbortError" || name === "InvalidStateError") return;
    // Safari shares only just after a tap, and the file may have taken longer than that to make.
    if (name === "NotAllowedError" && !refusedFiles.has(file)) fileAwaitingTap.set(file);
    else clickDownloadLink(file);
    refusedFiles.add(file);
  });
}

function clickDownloadLink(file: File): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  // Safari reads the address only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export const canShare = typeof navigator.share === "function";

/** Closing the share sheet rejects, and is no failure. */
export function shareLink(url: string): void {
  navigator.share({ url }).catch(() => undefined);
}

/** False where there is no clipboard, as on a page served without HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
