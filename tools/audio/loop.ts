/**
 * Lays a loop out in a file. Decoders pad an MP3 by differing amounts, so the file runs on into a
 * second pass, and the window to repeat lies well inside it, where any shift is harmless.
 */

import { fade, SAMPLE_RATE, type Signal, toSamples } from "./signal.ts";

/**
 * Five MP3 frames, which is also a whole number of samples at 44.1 and 48 kHz. Both ends of a loop
 * that is a multiple of this are encoded and resampled alike.
 */
const LENGTH_STEP = 5 * 1152;
const OVERRUN = toSamples(1);
const WINDOW_START = toSamples(0.5);

/** The length nearest to `seconds` that loops cleanly: a multiple of 0.18 s. */
export function loopableSeconds(seconds: number): number {
  return (Math.max(1, Math.round(toSamples(seconds) / LENGTH_STEP)) * LENGTH_STEP) / SAMPLE_RATE;
}

/** Returns the samples to encode, and the start and end in seconds of the window to repeat. */
export function unroll(pass: Signal): { samples: Signal; loop: [number, number] } {
  const samples = new Float32Array(pass.length + OVERRUN);
  for (let start = 0; start < samples.length; start += pass.length) {
    samples.set(pass.subarray(0, samples.length - start), start);
  }
  fade(samples, 0.003, 0.02);
  return {
    samples,
    loop: [WINDOW_START / SAMPLE_RATE, (WINDOW_START + pass.length) / SAMPLE_RATE],
  };
}
