/**
 * A pseudo-locale is English with an accent on every letter. Any plain letter that shows in it has
 * not come from the catalogue.
 */

import { type Messages, mapMessages } from "./catalogues.ts";
import { tokensOf } from "./tokens.ts";

export const PSEUDO_LOCALE = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";

export function pseudoTranslate(messages: Messages): Messages {
  return mapMessages(messages, (message) => {
    const characters = message.split("");
    let isCode = false;
    for (const token of tokensOf(message)) {
      if (token.type !== "content") continue;
      const { offset, text } = token.ctx;
      for (let index = offset; index < offset + text.length; index++) {
        const character = message.charAt(index);
        if (character === "`") isCode = !isCode;
        if (!isCode) characters[index] = ACCENTED[PLAIN.indexOf(character)] ?? character;
      }
    }
    return characters.join("");
  });
}
