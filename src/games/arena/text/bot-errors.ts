/** What went wrong in a bot, and the sandbox's advice. */

import { MAX_SOURCE_BYTES } from "../../../shared/round.ts";
import { capitalised } from "../../../shared/text/formats.ts";
import { type Advice, adviceOn } from "../model/bots/advice.ts";
import type { BotError } from "../model/bots/bot-runner.ts";
import { LOG_LIMITS, MEMORY_BYTES, STRIKES } from "../model/bots/limits.ts";
import { translateEngineMessage } from "./engine-messages.ts";
import { botText } from "./index.ts";

/** Without its line, and with no full stop. */
export function describeBotError(error: BotError): string {
  const { cause, message, advice } = error;
  const words = botText.errors;
  switch (cause) {
    case "thrown":
      return describeThrown(error);
    case "syntax":
      // QuickJS's message would be misleading where there is advice.
      return advice
        ? words.syntax({ advice: describeAdvice(advice) })
        : translateEngineMessage(message);
    case "idle":
      return advice ? words.idleWithAdvice({ advice: describeAdvice(advice) }) : words.idle;
    case "budget":
      return words.budget({ strikes: STRIKES });
    case "memory":
      return words.memory({ megabytes: MEMORY_BYTES / 1024 / 1024 });
    case "size":
      return words.size({ kilobytes: MAX_SOURCE_BYTES / 1000 });
    default:
      return words[cause];
  }
}

export function describeLogCut(): string {
  return botText.logCut(LOG_LIMITS);
}

/** A cause found in the source stands alone, since a phone shows only three lines. */
function describeThrown({ message, advice }: BotError): string {
  if (advice) return capitalised(describeAdvice(advice));
  const guess = adviceOn(message);
  const thrown = translateEngineMessage(message);
  if (!guess) return thrown || botText.errors.wordless;
  return botText.errors.withAdvice({ message: thrown, advice: capitalised(describeAdvice(guess)) });
}

function describeAdvice(advice: Advice): string {
  if (advice.mistake === "character") return describeCharacter(advice.text, advice.meant);
  if (!("text" in advice)) return botText.advice[advice.mistake];
  const isUnnamed = advice.mistake === "uncalled" && !advice.text;
  return isUnnamed ? botText.advice.uncalledUnnamed : botText.advice[advice.mistake](advice);
}

function describeCharacter(character: string, meant?: string): string {
  const words = botText.characters;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  if (!meant) return words.foreign({ code });
  if (/\p{sc=Cyrillic}/u.test(character)) return words.cyrillic({ character, meant });
  if (meant === '"' || meant === "'") return words.curlyQuote({ character, meant });
  return (meant === "-" ? words.dash : words.lookAlike)({ character, code, meant });
}
