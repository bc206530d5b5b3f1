/** Device features that only some browsers have. Each does nothing where it is missing. */

import { settings } from "../storage/settings.ts";

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
/** Cached: views read it every frame, and `matches` re-evaluates the query. */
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

/**
 * Keeps the screen on until the returned function is called. A hidden page loses its lock, and
 * Safari refuses one without a recent gesture, so each return and each gesture asks again.
 */
export function keepAwake(): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;

  async function ask(): Promise<void> {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
    if (signal.aborted) void lock?.release();
  }

  for (const type of ["visibilitychange", "pointerup", "keydown"]) {
    addEventListener(type, ask, { capture: true, signal });
  }
  void ask();
  return () => {
    if (!signal.aborted) void lock?.release();
    lifetime.abort();
  };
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
