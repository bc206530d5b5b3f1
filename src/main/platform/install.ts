/** Putting the app on the home screen. */

import { Observable } from "../observable.ts";
import { isAppleApp, isIos } from "./apple.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** How to install here: the browser's own prompt, or by hand, with a guide for iPhone or others. */
export type InstallMethod = "installed" | "prompt" | "apple" | "menu";

function methodWithoutPrompt(): InstallMethod {
  if (isAppleApp || matchMedia("(display-mode: standalone)").matches) return "installed";
  return isIos() ? "apple" : "menu";
}

export const installMethod = new Observable(methodWithoutPrompt());
let deferredPrompt: InstallPrompt | undefined;

export function watchInstallability(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    deferredPrompt = event as InstallPrompt;
    installMethod.set("prompt");
  });
  addEventListener("appinstalled", () => installMethod.set("installed"));
}

/** A prompt can be shown once. If it is declined, the browser offers a new one when it likes. */
export function promptToInstall(): void {
  deferredPrompt?.prompt().catch(() => undefined);
  installMethod.set(methodWithoutPrompt());
}
