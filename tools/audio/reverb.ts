/** A Schroeder reverb: damped combs side by side, then all-pass filters that smear their echoes. */

import { applyFilter } from "./filter.ts";
import { SAMPLE_RATE, type Signal } from "./signal.ts";

/** Delays in samples. They are prime, so that their echoes never line up. */
const COMBS = [809, 863, 929, 991, 1049, 1123, 1201, 1307];
const ALL_PASSES = [401, 241, 163, 71];
const BRIGHTNESS = 0.6;

function addComb(output: Signal, input: Signal, delay: number, seconds: number): void {
  const feedback = 0.001 ** (delay / SAMPLE_RATE / seconds);
  // Scaled so that all the combs together return about as much power as they are sent.
  const gain = Math.sqrt((1 - feedback ** 2) / COMBS.length);
  const line = new Float32Array(delay);
  let dulled = 0;
  for (let index = 0, slot = 0; index < input.length; index++) {
    const delayed = line[slot] ?? 0;
    dulled += (delayed + 1e-20 - dulled) * BRIGHTNESS;
    line[slot] = (input[index] ?? 0) + dulled * feedback;
    output[index] = (output[index] ?? 0) + delayed * gain;
    if (++slot === delay) slot = 0;
  }
}

function smear(signal: Signal, delay: number): void {
  const line = new Float32Array(delay);
  for (let index = 0, slot = 0; index < signal.length; index++) {
    const delayed = line[slot] ?? 0;
    const entering = (signal[index] ?? 0) + delayed * 0.6;
    line[slot] = entering;
    signal[index] = delayed - entering * 0.6;
    if (++slot === delay) slot = 0;
  }
}

/** Returns the wet signal only. It falls 60 dB in `seconds`. */
export function reverb(input: Signal, seconds: number): Signal {
  const output = new Float32Array(input.length);
  for (const delay of COMBS) addComb(output, input, delay, seconds);
  for (const delay of ALL_PASSES) smear(output, delay);
  applyFilter(output, { type: "high", hertz: 220 });
  return output;
}
