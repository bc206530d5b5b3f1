/** An echo whose repeats grow quieter and duller. */

import { type Signal, toSamples } from "./signal.ts";

const FEEDBACK = 0.36;
const BRIGHTNESS = 0.4;

/** Returns the repeats alone, `seconds` apart. */
export function echo(input: Signal, seconds: number): Signal {
  const gap = toSamples(seconds);
  const output = new Float32Array(input.length);
  let dulled = 0;
  for (let index = gap; index < input.length; index++) {
    const returning = (input[index - gap] ?? 0) + (output[index - gap] ?? 0) * FEEDBACK;
    dulled += (returning + 1e-20 - dulled) * BRIGHTNESS;
    output[index] = dulled;
  }
  return output;
}
