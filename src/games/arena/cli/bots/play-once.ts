import { type Bill, type Played, playMatch } from "./play-match.ts";
import { ThreadLine } from "./thread-line.ts";

/** One match, in a worker that ends with it. */
export async function playOnce(bill: Bill): Promise<Played> {
  const line = new ThreadLine();
  try {
    return await playMatch(line, bill);
  } finally {
    line.end();
  }
}
