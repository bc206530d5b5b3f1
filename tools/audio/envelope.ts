/** Turns an envelope into a level between 0 and 1 for each sample of a note. */

import type { Envelope } from "./instrument.ts";
import { fade, type Signal, toSamples } from "./signal.ts";

/** `held` is the note's length in seconds. The result always ends in silence. */
export function envelopeLevels(envelope: Envelope, held: number): Signal {
  const { attack, decay, sustain, release = 0.1 } = envelope;
  const rise = Math.max(1, toSamples(attack));
  const letGo = toSamples(sustain === undefined ? attack + decay : held);
  const levels = new Float32Array(letGo + (sustain === undefined ? 0 : toSamples(release)));
  const decayRate = 0.001 ** (1 / toSamples(decay));
  const releaseRate = 0.001 ** (1 / toSamples(release));
  const floor = sustain ?? 0;
  let level = 0;
  for (let index = 0; index < levels.length; index++) {
    if (index >= letGo) level *= releaseRate;
    else if (index <= rise) level = Math.sin((Math.PI / 2) * (index / rise));
    else level = floor + (level - floor) * decayRate;
    levels[index] = level;
  }
  fade(levels, 0, 0.002);
  return levels;
}
