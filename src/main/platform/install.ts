/** Putting the app on the home screen. */

import { Observable } from "../observable.ts";
import { isAppleApp } from "./apple.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** How to install here: the browser's own prompt, or by hand, with a guide for iPhone or others. */
export type InstallMethod = "installed" | "prompt" | "apple" | "menu";

function wayWithoutPrompt(): InstallMethod {
  if (isAppleApp || matchMedia("(display-mode: standalone)").matches) return "installed";
  // An iPad calls itself a Macintosh.
  const isIpad = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return isIpad || /iPhone|iPad|iPod/.test(navigator.userAgent) ? "apple" : "menu";
}

export const installMethod = new Observable(wayWithoutPrompt());
let offer: InstallPrompt | undefined;

export function watchInstallability(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event as InstallPrompt;
    installMethod.set("prompt");
  });
  addEventListener("appinstalled", () => installMethod.set("installed"));
}

/** A prompt can be shown once. If it is declined, the browser offers a new one when it likes. */
export function promptToInstall(): void {
  offer?.prompt().catch(() => undefined);
  installMethod.set(wayWithoutPrompt());
}
