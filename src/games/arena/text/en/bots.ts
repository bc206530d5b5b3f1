import { MAX_SOURCE_BYTES } from "../../../../shared/round.ts";
import {
  type Advice,
  adviceOn,
  type NamedMistake,
  type PlainMistake,
} from "../../model/bots/advice.ts";
import type { BotError } from "../../model/bots/bot-runner.ts";
import { LOG_LIMITS, MEMORY_BYTES, STRIKES } from "../../model/bots/limits.ts";

const PLAIN_MISTAKES: Record<PlainMistake, string> = {
  "no-enemy": "Note that this.enemy is null while no opponent is alive",
  "no-value": "The value that is taken apart or looped over here is undefined or null",
  timers: "The code already runs on every tick. A bot has no timers, promises or proxies",
  host: "That belongs to a browser or to Node. A bot has only JavaScript itself and its tank",
  library: "A bot can load no library; underscore is already there, as _",
  entity: "It looks like part of an HTML entity. Type <, > or & itself",
  async: "a bot cannot wait. Remove async and await, to have a plain function and not an async one",
  "bad-export": "The export is not a function. Export one function, and nothing else",
  class: "A bot cannot be a class. Put its orders in function tick() { … }",
  method: "a function needs the word function before its name",
  import: "a bot cannot import; underscore is already there, as _",
  python: "this looks like Python, and a bot is written in JavaScript",
  typescript: "this looks like TypeScript. Remove the types, as a bot is plain JavaScript",
  hash: "# starts a comment in Python and a heading in Markdown. In JavaScript, use //",
  comma: "a comma is missing at the end of this line",
  html: "this looks like HTML. Keep only the JavaScript",
  prose: "this line looks like text, not code. Delete it, or start it with //",
  placeholder: "these dots stand for code that was left out. Put the code in, or delete them",
  "two-blocks": "a second block of code starts here. Keep one, or join them without the ``` lines",
};

const NAMED_MISTAKES: Record<NamedMistake, (text: string) => string> = {
  misnamed: (name) => `Try this.${name}`,
  "lost-this": (name) => `In a helper function, "this" is not the tank. Write tank.${name}`,
  uncalled: (name) =>
    `${name ? `nothing calls ${name}` : "nothing calls this function"}. Call it, or move its code out of it`,
  "unused-class": (name) => `nothing uses the class ${name}. Write a function instead`,
  "stray-bracket": (bracket) => `this ${bracket} has nothing to close`,
  "open-bracket": (bracket) => `this ${bracket} is never closed`,
  "open-string": (quote) => `the string that starts with this ${quote} is never closed`,
};

function strayCharacter(character: string, meant?: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  if (!meant) return `the character U+${code} is not part of JavaScript. Delete it`;
  if (meant === '"' || meant === "'") {
    return `${character} is a curly quote. Type a straight ${meant} in its place`;
  }
  const kind = meant === "-" ? "a dash, not a minus" : "not part of JavaScript";
  return `${character} (U+${code}) is ${kind}. Type ${meant} in its place`;
}

function inWords(advice: Advice): string {
  if (advice.mistake === "character") return strayCharacter(advice.text, advice.meant);
  return "text" in advice
    ? NAMED_MISTAKES[advice.mistake](advice.text)
    : PLAIN_MISTAKES[advice.mistake];
}

function asSentence(advice: Advice): string {
  return inWords(advice).replace(/^./, (first) => first.toUpperCase());
}

/** A cause found in the source stands alone, since a phone shows only three lines. */
function describeThrown({ message, advice }: BotError): string {
  if (advice) return asSentence(advice);
  const guess = adviceOn(message);
  if (guess) return `${message}. ${asSentence(guess)}`;
  return message || "It threw something that cannot be put into words";
}

const CAUSES: Record<BotError["cause"], (error: BotError) => string> = {
  thrown: describeThrown,
  // QuickJS's message would be misleading where there is advice.
  syntax: ({ message, advice }) => (advice ? `SyntaxError: ${inWords(advice)}` : message),
  idle: ({ advice }) =>
    advice
      ? `It gives no order: ${inWords(advice)}`
      : "It gave no order in the whole match: no call such as this.up() or this.fire() was reached",
  budget: () => `It did too much work in one tick; ${STRIKES} such ticks disqualify a bot`,
  memory: () => `It asked for more than its ${MEMORY_BYTES / 1024 / 1024} MB of memory`,
  stack: () => "Its calls or brackets are nested too deeply",
  hang: () => "It did not finish its turn: a loop or a built-in call went on far too long",
  size: () => `Its source is over the limit of ${MAX_SOURCE_BYTES / 1000} kB`,
};

export const botText = {
  /** Without its line, and with no full stop. */
  error: (error: BotError) => CAUSES[error.cause](error),
  logCut:
    `The rest of its log was dropped: a bot may print ${LOG_LIMITS.tickLines} lines a tick, ` +
    `and ${LOG_LIMITS.matchLines} lines or ${LOG_LIMITS.matchLength} characters a match`,
};
