/** Pitched instruments that any bank may use. Times are in seconds and frequencies in hertz. */

import { type Instrument, type Layer, struck } from "../../tools/audio/instrument.ts";

const blown: Layer = {
  wave: "saw",
  envelope: { attack: 0.016, decay: 0.6, sustain: 0.68, release: 0.16 },
  filter: { type: "low", hertz: 900, opens: 2.2, resonance: 1.1 },
  bend: { semitones: -0.7, seconds: 0.018 },
  vibrato: { hertz: 5.6, semitones: 0.18, onset: 0.45 },
};

/** Bright brass that scoops into each note, with a hollow tone underneath for body. */
export const trumpet: Instrument = [
  blown,
  { ...blown, ratio: 1.004, gain: 0.3 },
  { ...blown, wave: "square", filter: { type: "low", hertz: 1200 }, gain: 0.3 },
];

const mellow: Layer = {
  wave: "saw",
  envelope: { attack: 0.04, decay: 0.8, sustain: 0.8, release: 0.25 },
  filter: { type: "low", hertz: 480, opens: 1.5, resonance: 0.9 },
  vibrato: { hertz: 4.9, semitones: 0.1, onset: 0.6 },
};

export const horn: Instrument = [mellow, { ...mellow, wave: "pulse", ratio: 0.997, gain: 0.4 }];

const stabbed: Layer = {
  wave: "saw",
  envelope: { attack: 0.008, decay: 0.3, sustain: 0.4, release: 0.1 },
  filter: { type: "low", hertz: 700, opens: 2.1, resonance: 1.2 },
};

/** A brass section for short chords. */
export const brass: Instrument = [stabbed, { ...stabbed, ratio: 1.006, gain: 0.6 }];

/** A breathy marching flute. */
export const fife: Instrument = [
  {
    wave: "triangle",
    envelope: { attack: 0.02, decay: 0.5, sustain: 0.75, release: 0.18 },
    filter: { type: "low", hertz: 4500 },
    modulator: { ratio: 1, index: 0.7, decay: 6 },
    bend: { semitones: -0.4, seconds: 0.02 },
    vibrato: { hertz: 5.3, semitones: 0.2, onset: 0.4 },
  },
  {
    wave: "noise",
    envelope: { attack: 0.008, decay: 0.14, sustain: 0.2, release: 0.08 },
    filter: { type: "band", hertz: 2600, resonance: 1.5 },
    gain: 0.14,
  },
];

const bowed: Layer = {
  wave: "saw",
  envelope: { attack: 0.14, decay: 1, sustain: 0.85, release: 0.6 },
  filter: { type: "low", hertz: 1100, opens: 0.8 },
};

export const strings: Instrument = [
  { ...bowed, ratio: 0.996, vibrato: { hertz: 4.3, semitones: 0.06 }, gain: 0.7 },
  { ...bowed, ratio: 1.003, vibrato: { hertz: 5.2, semitones: 0.07 } },
];

export const pluck: Instrument = [
  {
    wave: "pulse",
    envelope: { attack: 0.002, decay: 0.42 },
    filter: { type: "low", hertz: 900, sweep: { from: 5000, seconds: 0.06 }, resonance: 1.8 },
  },
];

/** Its growl lies between 300 and 1,200 Hz, where a phone can play it. */
export const bass: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.004, decay: 0.45, sustain: 0.55, release: 0.07 },
    filter: { type: "low", hertz: 650, sweep: { from: 2200, seconds: 0.06 }, resonance: 2 },
    drive: 1.4,
  },
  {
    wave: "pulse",
    ratio: 2,
    envelope: { attack: 0.004, decay: 0.4, sustain: 0.4, release: 0.07 },
    filter: { type: "low", hertz: 900 },
    gain: 0.5,
  },
];

export const tuba: Instrument = [
  {
    wave: "pulse",
    envelope: { attack: 0.018, decay: 0.5, sustain: 0.6, release: 0.14 },
    filter: { type: "low", hertz: 300, opens: 1.7, resonance: 1.5 },
    bend: { semitones: -0.6, seconds: 0.025 },
  },
];

/** A glockenspiel: a pure note, with a clink at the start. */
export const bell: Instrument = [
  {
    wave: "sine",
    envelope: struck(1.1),
    modulator: { ratio: 2, index: 0.9, decay: 0.7 },
    filter: { type: "low", hertz: 7000 },
  },
  { wave: "sine", ratio: 2.76, envelope: struck(0.2), gain: 0.22 },
];

export const marimba: Instrument = [
  {
    wave: "sine",
    envelope: { attack: 0.002, decay: 0.38 },
    modulator: { ratio: 3, index: 1.3, decay: 0.14 },
    filter: { type: "low", hertz: 5000 },
  },
  { wave: "noise", envelope: struck(0.02), filter: { type: "band", hertz: 1800 }, gain: 0.2 },
];
