import { CODE_ALPHABET, CODE_LENGTH, normalizeCode } from "../../../shared/online/room-code.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";
import { formatList } from "../../../shared/text/formats.ts";

/** Says why text that `parseRoomCode` refuses cannot be a code. */
export function describeCodeProblem(typed: string): string {
  const words = onlineText.join.problems;
  if (typed.includes("/")) return words.link;
  const characters = [...normalizeCode(typed)];
  if (characters.some((one) => /\p{L}/u.test(one) && !/[A-Z]/.test(one))) return words.keyboard;
  if (characters.length !== CODE_LENGTH)
    return words.length({ wanted: CODE_LENGTH, typed: characters.length });
  return words.characters({
    characters: formatList(
      [...new Set(characters)].filter((one) => !CODE_ALPHABET.includes(one)),
      { type: "disjunction" },
    ),
  });
}
