/** Recognises the usual slips in the engine's words for an error. */

import { API } from "../api.ts";

/** `text` is the name or the character at fault. */
export type Advice =
  | { slip: PlainSlip }
  | { slip: NamedSlip; text: string }
  | { slip: "character"; text: string; meant?: string };

export type PlainSlip =
  | "no-enemy"
  | "no-value"
  | "timers"
  | "host"
  | "library"
  | "entity"
  | "async"
  | "bad-export"
  | "class"
  | "method"
  | "import"
  | "python"
  | "typescript"
  | "html"
  | "hash"
  | "comma"
  | "prose"
  | "placeholder"
  | "two-blocks";

export type NamedSlip =
  | "misnamed"
  | "lost-this"
  | "uncalled"
  | "unused-class"
  | "stray-bracket"
  | "open-bracket"
  | "open-string";

const UNDEFINED_NAME = /^ReferenceError: '([\w$]+)' is not defined$/;
const UNDEFINED_CALL = /^TypeError: (?:this|tank)\.(\w+) is not a function$/;
const NO_VALUE = /^TypeError: cannot (?:convert to object|read property 'Symbol.iterator')/;

/** Names that code written for somewhere else expects to find. */
const FOREIGN_NAMES: readonly (readonly [PlainSlip, RegExp])[] = [
  ["timers", /^(?:Promise|Proxy|WeakRef|(?:set|clear)(?:Timeout|Interval|Immediate)|sleep)$/],
  ["timers", /^(?:requestAnimationFrame|queueMicrotask)$/],
  ["host", /^(?:window|document|navigator|location|(?:local|session)Storage|alert|prompt)$/],
  ["host", /^(?:fetch|XMLHttpRequest|WebSocket|addEventListener|performance|crypto|\$)$/],
  ["host", /^(?:process|global|Buffer|__dirname|__filename|structuredClone)$/],
  ["python", /^(?:self|True|False|None|print|len)$/],
  ["entity", /^(?:lt|gt|amp|nbsp)$/],
];
/** Every short name is one slip away from another. */
const SHORTEST_GUESS = 4;

export function adviceOn(message: string): Advice | undefined {
  if (/^TypeError: cannot read property '\w+' of null$/.test(message)) return { slip: "no-enemy" };
  if (NO_VALUE.test(message)) return { slip: "no-value" };
  if (message.startsWith("Error: Cannot find module")) return { slip: "library" };
  const name = UNDEFINED_NAME.exec(message)?.[1];
  const foreign = FOREIGN_NAMES.find(([, names]) => names.test(name ?? ""));
  if (foreign) return { slip: foreign[0] };
  const call = UNDEFINED_CALL.exec(message)?.[1];
  const meant = name
    ? [...API.calls, ...API.fields].find((known) => isLike(name, known))
    : call && API.calls.find((known) => known !== call && isLike(call, known));
  return meant ? { slip: "misnamed", text: meant } : undefined;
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
