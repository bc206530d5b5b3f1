/**
 * Keeps the browser's history shaped like the app, so that Back goes up one screen. Each entry
 * lists the addresses beneath it.
 */

import { Observable } from "../../main/observable.ts";
import type { Tally } from "../../shared/tally.ts";
import { addressesAbove, HOME, parseAddress, type Route } from "./addresses.ts";

/** What a history entry remembers across a reload. */
export interface HistoryState {
  /** The round that is being played at this entry. */
  round?: string;
  /** The round that Restart gave up for it, which Undo brings back. */
  replaced?: string;
  /** What the level before passes on, in case no round is waiting with it. */
  carry?: unknown;
  practice?: boolean;
  /** The code of the room that was opened at this entry. */
  room?: string;
  /** What a party brings into the room that it opens: its tally, and the people who stay on this device. */
  party?: { tally: Tally; people: number };
  /** A story that is only being read again, and leads into no level. */
  isRetelling?: boolean;
}

interface Entry extends HistoryState {
  trail: string[];
}

export interface Visit extends Entry {
  /** Rises with every navigation, even to the same address. */
  number: number;
  address: string;
  route: Route;
}

export const visit = new Observable(firstVisit());

let backGuard: (() => boolean) | null = null;
let isUndoingBack = false;
/** True while a history traversal is pending, so that a second request is ignored. */
let isGoingBack = false;
let addressAcross: string | null = null;

function visitHere(number: number): Visit {
  const address = location.hash || HOME;
  return { ...(history.state as Entry), number, address, route: parseAddress(address) };
}

/** For a deep link, inserts the parent screens into the history so that Back goes up. */
function firstVisit(): Visit {
  if (!history.state?.trail) {
    const addresses = [...addressesAbove(parseAddress(location.hash)), location.hash || HOME];
    for (const [depth, address] of addresses.entries()) {
      const entry: Entry = { trail: addresses.slice(0, depth) };
      history[depth === 0 ? "replaceState" : "pushState"](entry, "", address);
    }
  }
  return visitHere(0);
}

function arrive(): void {
  visit.set(visitHere(visit.value.number + 1));
}

export function go(address: string, state: HistoryState = {}): void {
  const { trail, address: here } = visit.value;
  history.pushState({ ...state, trail: [...trail, here] }, "", address);
  arrive();
}

export function replace(address: string, state: HistoryState = {}): void {
  history.replaceState({ ...state, trail: visit.value.trail }, "", address);
  arrive();
}

/** Returns to a screen beneath this one, by default the nearest. */
export function goUp(address = visit.value.trail.at(-1) ?? HOME): void {
  if (isGoingBack) return;
  const { trail } = visit.value;
  const depth = trail.lastIndexOf(address);
  backGuard = null;
  isGoingBack = depth >= 0;
  if (isGoingBack) history.go(depth - trail.length);
  else replace(address);
}

/** Leaves this screen, and puts another in place of the one beneath it. */
export function goAcross(address: string): void {
  if (isGoingBack) return;
  isGoingBack = true;
  addressAcross = address;
  backGuard = null;
  history.back();
}

export function remember(state: HistoryState): void {
  history.replaceState({ ...history.state, ...state }, "");
}

/** While `guard` returns true, Back stays on this screen. Returns the function that lifts it. */
export function guardBack(guard: () => boolean): () => void {
  backGuard = guard;
  return () => {
    if (backGuard === guard) backGuard = null;
  };
}

// A history that the browser has cut short sends no `popstate`, so any later navigation counts too.
visit.subscribe(() => {
  isGoingBack = false;
});

addEventListener("popstate", () => {
  const { trail, address } = visit.value;
  isGoingBack = false;
  if (isUndoingBack) {
    isUndoingBack = false;
    return;
  }
  if (addressAcross) {
    history.replaceState({ trail: trail.slice(0, -1) }, "", addressAcross);
    addressAcross = null;
  }
  if (!history.state?.trail) {
    // The address was typed or set by a script. The same address again replaces its entry.
    history.replaceState({ trail: location.hash === address ? trail : [...trail, address] }, "");
  }
  const stepsBack = trail.length - (history.state as Entry).trail.length;
  isUndoingBack = stepsBack > 0 && backGuard?.() === true;
  if (isUndoingBack) history.go(stepsBack);
  else arrive();
});
