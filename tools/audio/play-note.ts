/**
 * Renders one note of an instrument. Each layer is scaled to peak at its gain, so a recipe keeps
 * its balance when a filter is changed.
 */

import { envelopeLevels } from "./envelope.ts";
import { applyFilter } from "./filter.ts";
import type { Instrument, Layer } from "./instrument.ts";
import { noise } from "./noise.ts";
import { oscillate } from "./oscillator.ts";
import { amplify, mixInto, peak, SAMPLE_RATE, type Signal, toSamples } from "./signal.ts";

function shape(signal: Signal, levels: Signal, { tremolo }: Layer): void {
  for (let index = 0; index < signal.length; index++) {
    const dip = tremolo
      ? tremolo.depth * Math.sin((Math.PI * tremolo.hertz * index) / SAMPLE_RATE) ** 2
      : 0;
    signal[index] = (signal[index] ?? 0) * (levels[index] ?? 0) * (1 - dip);
  }
}

function saturate(signal: Signal, drive: number): void {
  const scale = 1 / Math.tanh(drive);
  for (let index = 0; index < signal.length; index++) {
    signal[index] = Math.tanh((signal[index] ?? 0) * drive) * scale;
  }
}

function playLayer(layer: Layer, hertz: number, held: number, seed: number): Signal {
  const levels = envelopeLevels(layer.envelope, held);
  const signal =
    layer.wave === "noise"
      ? noise(levels.length, seed, layer.grains)
      : oscillate(layer.wave, layer, layer.hertz ?? hertz * (layer.ratio ?? 1), levels.length);
  if (layer.filter) applyFilter(signal, layer.filter, levels);
  shape(signal, levels, layer);
  amplify(signal, 1 / (peak(signal) || 1));
  if (layer.drive) saturate(signal, layer.drive);
  return signal;
}

/** `held` is in seconds. Notes that differ in `take` have different noise. */
export function playNote(instrument: Instrument, hertz: number, held: number, take = 0): Signal {
  const layers = instrument.map((layer, index) => ({
    signal: playLayer(layer, hertz, held, take * 64 + index),
    start: toSamples(layer.delay ?? 0),
    gain: layer.gain ?? 1,
  }));
  const length = Math.max(...layers.map(({ signal, start }) => start + signal.length));
  const note = new Float32Array(length);
  for (const { signal, gain, start } of layers) mixInto(note, signal, gain, start);
  return note;
}
