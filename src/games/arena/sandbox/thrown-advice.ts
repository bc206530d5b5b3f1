/** Finds causes of thrown errors that show in the code but not in QuickJS's message. */

import { API } from "../model/api.ts";
import type { BotError } from "../model/bots/bot-runner.ts";
import { findCyrillicLetter } from "./parsing/cyrillic-letters.ts";
import { lineAt } from "./source-positions.ts";

export const BAD_EXPORT =
  /^TypeError: (?:what the file exports is not a function|class constructors must be invoked)/;
const UNDEFINED_CALL = /^TypeError: (?:([\w$.]+) is )?not a function$/;
const READ_OF_UNDEFINED = /^TypeError: cannot (?:read|set) property '(.*)' of undefined$/;
const USE_OF_THIS = /\bthis\.(\w+)(?:\.(\w+))?/g;
const CALLS: readonly string[] = API.calls;
const API_NAMES = [...CALLS, ...API.fields];

export function withAdvice(code: string, error: BotError): BotError {
  const { message, line } = error;
  if (line === undefined) return error;
  const cyrillic = findCyrillicLetter(code, line);
  if (cyrillic) return { ...error, ...cyrillic };
  const text = code.split("\n")[line - 1] ?? "";
  const isMissingBase = message.endsWith("is not defined") && /\bclass \w+ extends\b/.test(text);
  if (isMissingBase) return { ...error, advice: { mistake: "class" } };
  const call = UNDEFINED_CALL.exec(message);
  if (call && isAsync(code, text, call[1])) return { ...error, advice: { mistake: "async" } };
  const lost = nameOnLostThis(code, text, message);
  return lost ? { ...error, advice: { mistake: "lost-this", text: lost } } : error;
}

/** The sandbox makes this call, so the stack has no position in the bot's source. */
export function badExport(code: string, error: BotError): BotError {
  const isClass = error.message.includes("class");
  const asyncAt = code.search(/\basync\s*(?:function\b|\(|[\w$]+\s*(?:=>|\())/);
  const mistake = isClass ? "class" : asyncAt >= 0 ? "async" : "bad-export";
  const offset = {
    class: code.search(/\bclass\b[\w$ ]{0,99}\s?\{/),
    async: asyncAt,
    "bad-export": code.search(/\bexports(?:\.default)?\s*=/),
  }[mistake];
  return { ...error, advice: { mistake }, line: offset < 0 ? undefined : lineAt(code, offset) };
}

/** With no `Promise`, an async function is an object that cannot be called. */
function isAsync(code: string, text: string, path?: string): boolean {
  const name = path?.split(".").at(-1)?.replaceAll("$", "\\$");
  if (!name) return /\basync\b/.test(text);
  return RegExp(String.raw`\basync\s+(?:function\s+)?${name}\b|\b${name}\s*[=:]\s*async\b`).test(
    code,
  );
}

/** The tank always has the API's names, so if one is missing, `this` is something else. */
function nameOnLostThis(code: string, text: string, message: string): string | undefined {
  const called = UNDEFINED_CALL.exec(message)?.[1];
  const read = READ_OF_UNDEFINED.exec(message)?.[1];
  const missing = [...text.matchAll(USE_OF_THIS)].find(([, name = "", inner]) => {
    if (called) return called === `this.${name}` && CALLS.includes(name);
    if (read === undefined || !API_NAMES.includes(name)) return false;
    // In strict code `this` is undefined. Otherwise it is the global object, which lacks the field.
    return read === inner || (read === name && code.includes("use strict"));
  })?.[1];
  const isReplaced = missing && RegExp(`\\.${missing}\\s*=[^=]`).test(code);
  return isReplaced ? undefined : missing;
}
