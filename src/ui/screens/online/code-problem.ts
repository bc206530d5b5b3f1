import { CODE_ALPHABET, CODE_LENGTH, normalizeCode } from "../../../shared/online/room-code.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";

const words = onlineText.join.problems;

/** Says why text that `parseRoomCode` refuses cannot be a code. */
export function describeCodeProblem(typed: string): string {
  if (typed.includes("/")) return words.link;
  const characters = [...normalizeCode(typed)];
  if (characters.length !== CODE_LENGTH) return words.length(CODE_LENGTH, characters.length);
  return words.characters([...new Set(characters)].filter((one) => !CODE_ALPHABET.includes(one)));
}
