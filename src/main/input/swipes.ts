/** Steering by swipe. A finger may go on to another direction without lifting. */

import type { DirectionName } from "../../shared/actions.ts";
import { fourWay } from "./four-way.ts";

/** CSS pixels. A change takes a longer stroke, because a thumb curls at the end of a swipe. */
const FIRST_STROKE = 12;
const LATER_STROKE = 22;

export interface Stroke {
  /** The start of the segment that has not yet been given a direction. */
  x: number;
  y: number;
  direction: DirectionName | null;
}

export function extendStroke(stroke: Stroke, x: number, y: number): Stroke {
  const [across, down] = [x - stroke.x, y - stroke.y];
  const direction = fourWay(across, down, stroke.direction, FIRST_STROKE);
  const isChange = stroke.direction !== null && direction !== stroke.direction;
  if (!direction || (isChange && Math.hypot(across, down) < LATER_STROKE)) return stroke;
  return { x, y, direction };
}

export interface SwipeHandlers {
  /** Whose finger has come down at this point of the area. */
  playerAt(x: number, y: number): number;
  /** The direction is null when the finger lifts. */
  onDirection(player: number, finger: number, direction: DirectionName | null): void;
}

/** Follows the fingers that land anywhere but on a control. Returns the function that stops it. */
export function listenToSwipes(area: HTMLElement, handlers: SwipeHandlers): () => void {
  const fingers = new Map<number, { player: number; stroke: Stroke }>();
  const listening = new AbortController();
  const { signal } = listening;

  function land({ target, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (target instanceof Element && target.closest("[data-control]")) return;
    const { left, top } = area.getBoundingClientRect();
    const player = handlers.playerAt(x - left, y - top);
    fingers.set(pointerId, { player, stroke: { x, y, direction: null } });
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    finger.stroke = extendStroke(finger.stroke, clientX, clientY);
    handlers.onDirection(finger.player, pointerId, finger.stroke.direction);
  }

  function lift(pointerId: number): void {
    const finger = fingers.get(pointerId);
    if (finger) handlers.onDirection(finger.player, pointerId, null);
    fingers.delete(pointerId);
  }

  area.addEventListener("pointerdown", land, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", (event) => lift(event.pointerId), { signal });
  addEventListener("pointercancel", (event) => lift(event.pointerId), { signal });
  return () => {
    listening.abort();
    for (const pointerId of fingers.keys()) lift(pointerId);
  };
}
