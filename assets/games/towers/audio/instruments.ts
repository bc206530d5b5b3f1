/** The toy kingdom's own instruments. Times are in seconds and frequencies in hertz. */

import { type Instrument, type Layer, struck } from "../../../../tools/audio/instrument.ts";

const quill: Layer = {
  wave: "pulse",
  envelope: { attack: 0.001, decay: 1.1, sustain: 0.05, release: 0.14 },
  filter: { type: "band", hertz: 1700, sweep: { from: 3400, seconds: 0.08 }, resonance: 0.6 },
};

/** Two strings an octave apart, and the click of the jack that plucks them. */
export const harpsichord: Instrument = [
  quill,
  { ...quill, wave: "saw", ratio: 2.003, gain: 0.4 },
  { wave: "noise", envelope: struck(0.015), filter: { type: "band", hertz: 3200 }, gain: 0.2 },
];

export const pizzicato: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.004, decay: 0.5 },
    filter: { type: "low", hertz: 750, sweep: { from: 2600, seconds: 0.04 }, resonance: 1.5 },
  },
  { wave: "triangle", ratio: 2.004, envelope: { attack: 0.005, decay: 0.36 }, gain: 0.5 },
];

/** One tooth of an escapement. Tuned: it follows the written note. */
export const tick: Instrument = [
  { wave: "sine", envelope: struck(0.04) },
  { wave: "sine", ratio: 2.32, envelope: struck(0.025), gain: 0.5 },
  { wave: "noise", envelope: struck(0.014), filter: { type: "band", hertz: 3600, resonance: 2 } },
];

/** Tuned: it follows the written note. */
export const anvil: Instrument = [
  { wave: "sine", envelope: struck(0.45), modulator: { ratio: 1.41, index: 1.6, decay: 0.4 } },
  { wave: "sine", ratio: 2.76, envelope: struck(0.25), gain: 0.4 },
  { wave: "noise", envelope: struck(0.03), filter: { type: "band", hertz: 2400 }, gain: 0.6 },
];

/** Tuned: it follows the written note. */
export const coin: Instrument = [
  { wave: "sine", envelope: struck(0.34) },
  { wave: "sine", ratio: 1.007, envelope: struck(0.28), gain: 0.4 },
  { wave: "sine", ratio: 2.41, envelope: struck(0.1), gain: 0.3 },
];

/** A coil let loose: it wobbles as it rises to `hertz`. */
export function spring(hertz: number, decay: number): Instrument {
  return [
    {
      wave: "saw",
      hertz,
      bend: { semitones: -9, seconds: decay / 5 },
      vibrato: { hertz: 27, semitones: 2.4 },
      filter: { type: "low", hertz: hertz * 3, resonance: 2.5 },
      envelope: { attack: 0.003, decay },
    },
  ];
}

/** A mallet on timber. */
export function mallet(hertz: number): Instrument {
  return [
    { wave: "sine", hertz, bend: { semitones: 6, seconds: 0.008 }, envelope: struck(0.12) },
    { wave: "sine", hertz: hertz * 2.3, envelope: struck(0.06), gain: 0.5 },
    { wave: "noise", envelope: struck(0.04), filter: { type: "band", hertz: hertz * 3 } },
  ];
}

/** An icicle. Tuned: it follows the written note. */
export const glass: Instrument = [
  { wave: "sine", envelope: { attack: 0.004, decay: 0.35 } },
  { wave: "sine", ratio: 1.012, envelope: { attack: 0.004, decay: 0.3 }, gain: 0.6 },
  { wave: "sine", ratio: 2.83, envelope: struck(0.08), gain: 0.15 },
];
