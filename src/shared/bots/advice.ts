/** Recognises the usual slips in the engine's words for an error. */

import { API } from "../games/arena/api.ts";

export type Advice =
  { slip: "misnamed"; meant: string } | { slip: "no-enemy" | "unavailable" | "bad-export" };

const UNDEFINED_NAME = /^ReferenceError: '(\w+)' is not defined$/;
const UNDEFINED_CALL = /^TypeError: (?:this|tank)\.(\w+) is not a function$/;
const UNAVAILABLE = ["Promise", "Proxy", "WeakRef", "setTimeout", "setInterval"];
/** Every short name is one slip away from another. */
const SHORTEST_GUESS = 4;

export function adviceOn(message: string): Advice | undefined {
  if (/^TypeError: cannot read property '\w+' of null$/.test(message)) return { slip: "no-enemy" };
  if (message === "TypeError: what the file exports is not a function") {
    return { slip: "bad-export" };
  }
  const name = UNDEFINED_NAME.exec(message)?.[1];
  if (name && UNAVAILABLE.includes(name)) return { slip: "unavailable" };
  const call = UNDEFINED_CALL.exec(message)?.[1];
  const meant = name
    ? [...API.calls, ...API.fields].find((known) => isLike(name, known))
    : call && API.calls.find((known) => known !== call && isLike(call, known));
  return meant ? { slip: "misnamed", meant } : undefined;
}

/** The same but for capitals, and for one letter added, dropped or changed, or two swapped. */
function isLike(typed: string, known: string): boolean {
  if (known.length < SHORTEST_GUESS) return typed.toLowerCase() === known;
  const [ours, theirs] = [[...typed.toLowerCase()], [...known]];
  while (ours.length > 0 && ours[0] === theirs[0]) for (const rest of [ours, theirs]) rest.shift();
  while (ours.length > 0 && ours.at(-1) === theirs.at(-1)) {
    for (const rest of [ours, theirs]) rest.pop();
  }
  const isSwap = ours.length === 2 && ours.toReversed().join() === theirs.join();
  return isSwap || Math.max(ours.length, theirs.length) <= 1;
}
