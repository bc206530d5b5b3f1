/** Recognises common mistakes from QuickJS's error messages. */

import { API } from "../api.ts";

/** `text` is the name or the character at fault. */
export type Advice =
  | { mistake: PlainMistake }
  | { mistake: NamedMistake; text: string }
  | { mistake: "character"; text: string; meant?: string };

export type PlainMistake =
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

export type NamedMistake =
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

/** Globals of browsers, Node and Python, and HTML entity names. */
const FOREIGN_NAMES: readonly (readonly [PlainMistake, RegExp])[] = [
  ["timers", /^(?:Promise|Proxy|WeakRef|(?:set|clear)(?:Timeout|Interval|Immediate)|sleep)$/],
  ["timers", /^(?:requestAnimationFrame|queueMicrotask)$/],
  ["host", /^(?:window|document|navigator|location|(?:local|session)Storage|alert|prompt)$/],
  ["host", /^(?:fetch|XMLHttpRequest|WebSocket|addEventListener|performance|crypto|\$)$/],
  ["host", /^(?:process|global|Buffer|__dirname|__filename|structuredClone)$/],
  ["python", /^(?:self|True|False|None|print|len)$/],
  ["entity", /^(?:lt|gt|amp|nbsp)$/],
];
/** Shorter names must match exactly, since most are one typo from another. */
const SHORTEST_GUESS = 4;

export function adviceOn(message: string): Advice | undefined {
  if (/^TypeError: cannot read property '\w+' of null$/.test(message))
    return { mistake: "no-enemy" };
  if (NO_VALUE.test(message)) return { mistake: "no-value" };
  if (message.startsWith("Error: Cannot find module")) return { mistake: "library" };
  const name = UNDEFINED_NAME.exec(message)?.[1];
  const foreign = FOREIGN_NAMES.find(([, names]) => names.test(name ?? ""));
  if (foreign) return { mistake: foreign[0] };
  const call = UNDEFINED_CALL.exec(message)?.[1];
  const meant = name
    ? [...API.calls, ...API.fields].find((known) => isLike(name, known))
    : call && API.calls.find((known) => known !== call && isLike(call, known));
  return meant ? { mistake: "misnamed", text: meant } : undefined;
}

/** True within one edit (insertion, deletion, substitution or swap), ignoring case. */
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
