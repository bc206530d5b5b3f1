import { type MatchOptions, type PlayedMatch, playMatch } from "./play-match.ts";
import { ThreadChannel } from "./thread-channel.ts";

/** One match, in a worker that ends with it. */
export async function playOnce(options: MatchOptions): Promise<PlayedMatch> {
  const channel = new ThreadChannel();
  try {
    return await playMatch(channel, options);
  } finally {
    channel.end();
  }
}
