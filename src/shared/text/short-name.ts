import { MAX_PLAYERS } from "../round.ts";
import { roundText } from "./catalogue.ts";
import { computerName, playerName } from "./seat-names.ts";

/** An ellipsis would cut off the number, which is all that tells two default names apart. */
export function shortNameOf(name: unknown): string | undefined {
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    if (name === playerName(seat)) return roundText.shortPlayer({ number: seat + 1 });
    if (name === computerName(seat)) return roundText.shortComputer({ number: seat + 1 });
  }
  return undefined;
}
