/**
 * Keeps the browser's history shaped like the app, so that Back goes up one screen. Each entry
 * lists the addresses beneath it.
 */

import { Observable } from "../../main/observable.ts";
import { addressesAbove, HOME, parseAddress, type Route } from "./addresses.ts";

/** What a history entry remembers across a reload. */
export interface Memo {
  /** The round that is being played at this entry. */
  round?: string;
  carry?: unknown;
}

interface Entry extends Memo {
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
let addressAcross: string | null = null;

function visitHere(number: number): Visit {
  const address = location.hash || HOME;
  return { ...(history.state as Entry), number, address, route: parseAddress(address) };
}

/** A link straight into the app gets the screens above it put beneath it. */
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

export function go(address: string): void {
  const { trail, address: here } = visit.value;
  history.pushState({ trail: [...trail, here] }, "", address);
  arrive();
}

export function replace(address: string, memo: Memo = {}): void {
  history.replaceState({ ...memo, trail: visit.value.trail }, "", address);
  arrive();
}

/** Returns to a screen beneath this one, by default the nearest. */
export function goUp(address = visit.value.trail.at(-1) ?? HOME): void {
  const { trail } = visit.value;
  const depth = trail.lastIndexOf(address);
  backGuard = null;
  if (depth >= 0) history.go(depth - trail.length);
  else replace(address);
}

/** Leaves this screen, and puts another in place of the one beneath it. */
export function goAcross(address: string): void {
  addressAcross = address;
  backGuard = null;
  history.back();
}

export function remember(memo: Memo): void {
  history.replaceState({ ...history.state, ...memo }, "");
}

/** While `guard` returns true, Back stays on this screen. Returns the function that lifts it. */
export function guardBack(guard: () => boolean): () => void {
  backGuard = guard;
  return () => {
    if (backGuard === guard) backGuard = null;
  };
}

addEventListener("popstate", () => {
  const { trail, address } = visit.value;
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
