/** Calls back when play should pause: lost focus, a hidden page, a rotation or a lost gamepad. */
export function onInterruption(interrupted: () => void, signal: AbortSignal): void {
  for (const type of ["blur", "pagehide", "gamepaddisconnected"]) {
    addEventListener(type, interrupted, { signal });
  }
  document.addEventListener("visibilitychange", () => document.hidden && interrupted(), { signal });

  // Not a media query: a list that nothing refers to may be collected, and its listener with it.
  const isUpright = () => innerHeight >= innerWidth;
  let wasUpright = isUpright();
  const checkRotation = () => {
    if (isUpright() !== wasUpright) interrupted();
    wasUpright = isUpright();
  };
  addEventListener("resize", checkRotation, { signal });
  addEventListener("orientationchange", interrupted, { signal });
}
