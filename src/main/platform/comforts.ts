/** Device features that only some browsers have. Each does nothing where it is missing. */

import { settings } from "../storage/settings.ts";

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
/** Kept, because views ask on every frame and the query is worked out afresh each time. */
let systemReducesMotion = motionQuery.matches;
motionQuery.addEventListener("change", ({ matches }) => {
  systemReducesMotion = matches;
});

export function reducesMotion(): boolean {
  return settings.value.reducedMotion || systemReducesMotion;
}

export const canVibrate = typeof navigator.vibrate === "function";

export function vibrate(milliseconds: number): void {
  // Chromium logs an error for a call made before the first tap.
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (canVibrate && isAllowed && settings.value.vibration) navigator.vibrate(milliseconds);
}

export const canFillScreen = document.fullscreenEnabled === true;

export function toggleFullscreen(): void {
  const root = document.documentElement;
  const change = root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen();
  change.catch(() => undefined);
}

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  return () => void lock?.then((sentinel) => sentinel?.release());
}

const viewport = document.querySelector<HTMLMetaElement>("meta[name=viewport]");
const usualViewport = viewport?.content ?? "";

/** Menus can be pinched larger, but a round takes every touch, so it could not be pinched back. */
export function resetZoom(): void {
  if (!viewport || (window.visualViewport?.scale ?? 1) <= 1) return;
  viewport.content = `${usualViewport}, maximum-scale=1`;
  // The browser applies the limit when it next draws.
  requestAnimationFrame(() => {
    requestAnimationFrame(() => viewport.setAttribute("content", usualViewport));
  });
}
