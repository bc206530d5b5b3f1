/** For a source that defines its bot as a function, and neither calls nor exports it. */

import { ORDERS } from "../../model/api.ts";
import type { BotError } from "../../model/bots/bot-runner.ts";
import { type Definition, definitionsIn, unreferenced } from "./functions.ts";
import { type Token, textAt, tokenize } from "./tokens.ts";

export const ENTRY_NAME =
  /^(?:(?:on)?(?:tick|update|turn)|main|run|loop|step|think|act|play|(?:my)?bot)$/i;
/** If one of these exists too, no entry is guessed: running only the entry would skip it. */
export const CALLBACK_NAME = /^(?:init|setup|start|on[A-Z_])/;
/** A method of any other object may need that object as `this`. */
const ENTRY_PATH = /^(?:(?:this|tank|exports|module\.exports)\.)?[^.]*$/;
/** Such as `exports.tick = tick`, which names a function without calling it. */
const NAMED_EXPORT = /^(?:module\.)?exports\.(?!default\b)\w+ = \w+;?$/gm;
const EXPORTED_OBJECT = /\bexports\s*=\s*\{/;
/** The ways in which code can get hold of the tank, or export a function itself. */
const REACHES_TANK = ["this", "tank", "arguments", "eval", "Function", "globalThis", "exports"];

/**
 * Exports the function that is clearly the entry point, but only if the top-level code cannot
 * control the tank. A script that already works is never changed.
 */
export function withEntryExported(source: string): string {
  const tokens = tokenize(source.replace(NAMED_EXPORT, (text) => " ".repeat(text.length)));
  const functions = definitionsIn(tokens).filter(
    ({ kind, isTopLevel }) => isTopLevel && kind === "function",
  );
  const entry = chooseEntry(unreferenced(tokens, functions));
  if (!entry || !ENTRY_PATH.test(entry.path) || !isInert(tokens, functions)) return source;
  if (entry.name) return `${source}\n;module.exports = ${entry.path};`;
  const { start } = tokens[entry.first] as Token;
  return `${source.slice(0, start)};module.exports = ${source.slice(start)}`;
}

function chooseEntry(uncalled: readonly Definition[]): Definition | undefined {
  if (uncalled.length === 1) return uncalled[0];
  const [entry, ...rivals] = uncalled.filter(({ name }) => ENTRY_NAME.test(name));
  const hasCallback = uncalled.some((other) => other !== entry && CALLBACK_NAME.test(other.name));
  return rivals.length > 0 || hasCallback ? undefined : entry;
}

function isInert(tokens: readonly Token[], functions: readonly Definition[]): boolean {
  if (functions.some(({ name }) => name === "exports" || name === "default")) return false;
  const active = new Set([...REACHES_TANK, ...functions.map(({ name }) => name)]);
  const outside = tokens.map(({ text }) => text);
  for (const { first, last } of functions) outside.fill(";", first, last + 1);
  // With no tank command anywhere, top-level calls such as logging may be the whole bot.
  if (outside.includes("(") && ordersIn(tokens).length === 0) return false;
  return !outside.some(
    (text, at) => active.has(text) || (text === "map" && outside[at - 1] !== "."),
  );
}

/** Warns if every tank command is inside a function or class that nothing calls. */
export function unreachableOrders(source: string): BotError | undefined {
  const tokens = tokenize(source);
  const orders = ordersIn(tokens);
  // A call such as `states[name]()` could reach anything.
  const hasComputedCall = tokens.some(
    ({ text }, at) => text === "]" && /^(?:\(|\.(?:call|apply))/.test(textAfter(tokens, at)),
  );
  if (orders.length === 0 || hasComputedCall || EXPORTED_OBJECT.test(source)) return undefined;

  const definitions = definitionsIn(tokens);
  const uncalled = unreferenced(tokens, definitions);
  const owners: (Definition | undefined)[] = tokens.map(() => undefined);
  for (const definition of uncalled.toReversed()) {
    owners.fill(definition, definition.first, definition.last + 1);
  }
  if (!orders.every((at) => owners[at])) return undefined;
  const { kind, name, first } = owners[orders[0] ?? 0] as Definition;
  const advice = { mistake: kind === "class" ? "unused-class" : "uncalled", text: name } as const;
  return { cause: "idle", message: "", line: tokens[first]?.line, advice };
}

function ordersIn(tokens: readonly Token[]): number[] {
  return [...tokens.keys()].filter(
    (at) => textAt(tokens, at - 1) === "." && ORDERS.some((name) => name === textAt(tokens, at)),
  );
}

function textAfter(tokens: readonly Token[], at: number): string {
  return textAt(tokens, at + 1) + textAt(tokens, at + 2);
}
