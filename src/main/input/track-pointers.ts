/**
 * Follows the fingers that come down in a zone, wherever they then go. `onChange` gets the latest
 * position of the newest one, or null once all have lifted. Returns the function that stops it.
 */
export function trackPointers(
  zone: HTMLElement,
  onChange: (finger: PointerEvent | null) => void,
): () => void {
  const fingers = new Map<number, PointerEvent>();
  const listening = new AbortController();
  const { signal } = listening;
  const report = () => {
    zone.toggleAttribute("data-pressed", fingers.size > 0);
    onChange([...fingers.values()].at(-1) ?? null);
  };
  const track = (event: PointerEvent) => {
    fingers.set(event.pointerId, event);
    report();
  };
  const lift = (event: PointerEvent) => fingers.delete(event.pointerId) && report();

  zone.addEventListener("pointerdown", track, { signal });
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && track(event), {
    signal,
  });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  return () => {
    listening.abort();
    fingers.clear();
    report();
  };
}
