/** A resonant two-pole state-variable filter. It stays stable however fast its cutoff moves. */

import type { Filter } from "./instrument.ts";
import { SAMPLE_RATE, type Signal } from "./signal.ts";

/** Samples between updates of a moving cutoff. */
const BLOCK = 16;

function cutoff({ hertz, sweep, opens = 0 }: Filter, time: number, level: number): number {
  const swept = sweep ? (sweep.from / hertz) ** Math.exp(-time / sweep.seconds) : 1;
  return Math.min(hertz * swept * 2 ** (opens * level), SAMPLE_RATE * 0.45);
}

/** Filters in place. `levels` is the envelope that `filter.opens` follows. */
export function applyFilter(signal: Signal, filter: Filter, levels?: Signal): void {
  const damping = 1 / (filter.resonance ?? Math.SQRT1_2);
  const block = filter.sweep || filter.opens ? BLOCK : signal.length;
  const [keepsLow, keepsBand] = [filter.type === "low", filter.type === "band"];
  let bandState = 0;
  let lowState = 0;
  for (let start = 0; start < signal.length; start += block) {
    const hertz = cutoff(filter, start / SAMPLE_RATE, levels?.[start] ?? 0);
    const step = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
    const scale = 1 / (1 + step * (step + damping));
    const end = Math.min(signal.length, start + block);
    for (let index = start; index < end; index++) {
      // The tiny offset keeps silence out of denormal numbers, which are very slow.
      const input = (signal[index] ?? 0) + 1e-20;
      const high = (input - (damping + step) * bandState - lowState) * scale;
      const band = step * high + bandState;
      const low = step * band + lowState;
      bandState = step * high + band;
      lowState = step * band + low;
      signal[index] = keepsLow ? low : keepsBand ? band : high;
    }
  }
}
