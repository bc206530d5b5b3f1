/** Polls gamepads in the standard mapping while any is connected, and reports what changes. */

import { DIRECTION_NAMES, type DirectionName } from "../../shared/actions.ts";
import { Observable } from "../observable.ts";
import { fourWay } from "./four-way.ts";
import { PadSeats } from "./pad-seats.ts";

/** The right shoulder and trigger do as the left face button does. */
const BUTTONS = { confirm: [0], cancel: [1], west: [2, 5, 7], north: [3], start: [9] } as const;
const DIRECTION_BUTTONS = { up: 12, down: 13, left: 14, right: 15 } as const;
/** Worn sticks rest well off centre. */
const DEAD_ZONE = 0.35;

export type PadControl = keyof typeof BUTTONS | DirectionName;

export interface PadEvent {
  /** The browser's index for the pad. */
  pad: number;
  /** The pad's own number, from 0, which it keeps while it sleeps. */
  seat: number;
  control: PadControl;
  pressed: boolean;
}

interface PadState {
  tilt: DirectionName | null;
  held: Set<PadControl>;
}

/** The `seat` of each connected pad. */
export const connectedPads = new Observable<readonly number[]>([]);

const listeners = new Set<(event: PadEvent) => void>();
const seats = new PadSeats();
let states = new Map<number, PadState>();
let polling = false;

export function listenToPads(listener: (event: PadEvent) => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
  addEventListener("gamepadconnected", startPolling);
  startPolling();
}

/** A new pad is seated at once, in case another goes before the next frame. */
function startPolling(): void {
  if (polling) seats.assign(readPads());
  else poll();
}

function readPads(): Gamepad[] {
  return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
}

function poll(): void {
  const pads = readPads();
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);

  const seated = seats.assign(pads);
  if (seated.join() !== connectedPads.value.join()) connectedPads.set(seated);
  const earlier = states;
  states = new Map();
  for (const [place, pad] of pads.entries()) {
    const seat = seated[place] ?? 0;
    const before = earlier.get(pad.index) ?? { tilt: null, held: new Set() };
    const now = read(pad, before.tilt);
    states.set(pad.index, now);
    for (const control of new Set([...before.held, ...now.held])) {
      const pressed = now.held.has(control);
      if (pressed === before.held.has(control)) continue;
      for (const listener of [...listeners]) listener({ pad: pad.index, seat, control, pressed });
    }
  }
}

function read(pad: Gamepad, lastTilt: DirectionName | null): PadState {
  const isDown = (button: number) => pad.buttons[button]?.pressed === true;
  const tilt = fourWay(pad.axes[0] ?? 0, pad.axes[1] ?? 0, lastTilt, DEAD_ZONE);
  const held = new Set<PadControl>(
    DIRECTION_NAMES.filter((name) => name === tilt || isDown(DIRECTION_BUTTONS[name])),
  );
  for (const [control, buttons] of Object.entries(BUTTONS)) {
    if (buttons.some(isDown)) held.add(control as PadControl);
  }
  return { tilt, held };
}
