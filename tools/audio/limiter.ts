/** A look-ahead limiter: it turns the level down smoothly round each peak instead of clipping. */

import { peak, type Signal, toSamples } from "./signal.ts";

const ATTACK = 1 / toSamples(0.002);
const RELEASE = 1 / toSamples(0.03);

/** Holds a signal within ±`ceiling`, in place. In a loop, the gain carries across the seam. */
export function limit(signal: Signal, ceiling: number, loops: boolean): void {
  if (peak(signal) <= ceiling) return;
  const gains = signal.map((sample) => Math.min(1, ceiling / Math.abs(sample)));
  const steps = signal.length * (loops ? 2 : 1);
  for (const forwards of [true, false]) {
    let gain = 1;
    for (let step = 0; step < steps; step++) {
      const index = (forwards ? step : steps - 1 - step) % signal.length;
      gain = Math.min(gains[index] ?? 1, gain + (1 - gain) * (forwards ? RELEASE : ATTACK));
      gains[index] = gain;
    }
  }
  for (let index = 0; index < signal.length; index++) {
    signal[index] = (signal[index] ?? 0) * (gains[index] ?? 1);
  }
}
