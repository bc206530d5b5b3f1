/** Safari, and the apps that it installs, treat storage and files unlike other browsers. */

import { Observable } from "../observable.ts";

/** An app on the Home Screen or in the Dock. It cannot see Safari's storage, and has no downloads. */
export const isAppleApp =
  (globalThis.navigator as { standalone?: boolean } | undefined)?.standalone === true;

/** A tab of Safari, or of any browser on iOS. Its storage may go after seven days with no visit. */
export const isSafariTab = !isAppleApp && globalThis.navigator?.vendor === "Apple Computer, Inc.";

/** An iPad reports itself as a Macintosh, but has touch. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** A file that the share sheet would not take without a new tap. */
export const fileAwaitingTap = new Observable<File | null>(null);
