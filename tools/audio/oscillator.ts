/** Plays a wave at a pitch, with a layer's bend, vibrato and frequency modulation. */

import type { Layer, Wave } from "./instrument.ts";
import { SAMPLE_RATE, type Signal } from "./signal.ts";
import { TABLE_SIZE, wavetable } from "./wavetable.ts";

/** Samples between updates of the pitch. */
const BLOCK = 16;

function semitonesOffPitch({ bend, vibrato }: Layer, time: number): number {
  const bent = bend ? bend.semitones * Math.exp(-time / bend.seconds) : 0;
  if (!vibrato) return bent;
  const depth = vibrato.semitones * (vibrato.onset ? Math.min(1, time / vibrato.onset) : 1);
  return bent + depth * Math.sin(2 * Math.PI * vibrato.hertz * time);
}

export function oscillate(wave: Wave, layer: Layer, hertz: number, length: number): Signal {
  const signal = new Float32Array(length);
  const { ratio = 0, index: radians = 0, decay = 1 } = layer.modulator ?? {};
  let cycles = 0;
  for (let start = 0; start < length; start += BLOCK) {
    const time = start / SAMPLE_RATE;
    const pitch = hertz * 2 ** (semitonesOffPitch(layer, time) / 12);
    const table = wavetable(wave, pitch);
    const depth = (radians / (2 * Math.PI)) * 0.001 ** (time / decay);
    const end = Math.min(length, start + BLOCK);
    for (let index = start; index < end; index++) {
      const phase = depth === 0 ? cycles : cycles + depth * Math.sin(2 * Math.PI * ratio * cycles);
      const position = (phase - Math.floor(phase)) * TABLE_SIZE;
      const whole = Math.floor(position);
      const before = table[whole] ?? 0;
      signal[index] = before + ((table[whole + 1] ?? 0) - before) * (position - whole);
      cycles += pitch / SAMPLE_RATE;
    }
  }
  return signal;
}
