/** A signal is mono audio at SAMPLE_RATE samples a second, with full scale at ±1. */

export type Signal = Float32Array;

export const SAMPLE_RATE = 32_000;

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function toGain(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function peak(signal: Signal): number {
  let highest = 0;
  for (let index = 0; index < signal.length; index++) {
    const size = Math.abs(signal[index] ?? 0);
    if (size > highest) highest = size;
  }
  return highest;
}

/** Multiplies a signal by `gain` in place. */
export function amplify(signal: Signal, gain: number): void {
  for (let index = 0; index < signal.length; index++) signal[index] = (signal[index] ?? 0) * gain;
}

/** Adds `source` to `target` from sample `start` on. Whatever does not fit is dropped. */
export function mixInto(target: Signal, source: Signal, gain = 1, start = 0): void {
  const count = Math.min(source.length, target.length - start);
  for (let index = 0; index < count; index++) {
    target[start + index] = (target[start + index] ?? 0) + (source[index] ?? 0) * gain;
  }
}

/** Winds a signal round a loop of `length` samples, so that its tail sounds under its start. */
export function wrap(signal: Signal, length: number): Signal {
  const loop = new Float32Array(length);
  for (let start = 0; start < signal.length; start += length) mixInto(loop, signal.subarray(start));
  return loop;
}

/** Ramps a signal up from silence at its start and down to silence at its end, in place. */
export function fade(signal: Signal, inSeconds: number, outSeconds: number): void {
  const rise = Math.min(toSamples(inSeconds), signal.length);
  const fall = Math.min(toSamples(outSeconds), signal.length);
  for (let step = 0; step < rise; step++) signal[step] = ((signal[step] ?? 0) * step) / rise;
  for (let step = 0; step < fall; step++) {
    const index = signal.length - 1 - step;
    signal[index] = ((signal[index] ?? 0) * step) / fall;
  }
}
