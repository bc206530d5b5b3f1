/** The wood's own instruments. Times are in seconds and frequencies in hertz. */

import { type Instrument, type Layer, struck } from "../../../../tools/audio/instrument.ts";

/** A steel tooth: two tones that beat slowly, a far overtone, and the tick of the pin. */
export const musicBox: Instrument = [
  {
    wave: "sine",
    envelope: struck(1.7),
    modulator: { ratio: 1, index: 0.8, decay: 0.5 },
    filter: { type: "low", hertz: 6500 },
  },
  { wave: "sine", ratio: 1.003, envelope: struck(1.3), gain: 0.3 },
  { wave: "sine", ratio: 5.4, envelope: struck(0.16), gain: 0.14 },
  { wave: "noise", envelope: struck(0.012), filter: { type: "band", hertz: 4200 }, gain: 0.1 },
];

export const woodFlute: Instrument = [
  {
    wave: "sine",
    envelope: { attack: 0.035, decay: 0.7, sustain: 0.72, release: 0.22 },
    modulator: { ratio: 2, index: 0.55, decay: 5 },
    bend: { semitones: -0.6, seconds: 0.03 },
    vibrato: { hertz: 5, semitones: 0.2, onset: 0.5 },
    filter: { type: "low", hertz: 3600 },
  },
  {
    wave: "sine",
    ratio: 2,
    envelope: { attack: 0.012, decay: 0.16, sustain: 0.2, release: 0.1 },
    gain: 0.18,
  },
  {
    wave: "noise",
    envelope: { attack: 0.012, decay: 0.18, sustain: 0.22, release: 0.12 },
    filter: { type: "band", hertz: 1700, resonance: 1.8 },
    gain: 0.17,
  },
];

export const harp: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.003, decay: 1.2 },
    filter: { type: "low", hertz: 650, sweep: { from: 2800, seconds: 0.08 } },
  },
  { wave: "triangle", ratio: 1.002, envelope: { attack: 0.003, decay: 1.4 }, gain: 0.6 },
];

const wire: Layer = {
  wave: "saw",
  envelope: { attack: 0.002, decay: 0.75 },
  filter: { type: "low", hertz: 1500, sweep: { from: 6000, seconds: 0.07 }, resonance: 1.1 },
};

/** A pair of bright wires, a little out of tune with each other. */
export const dulcimer: Instrument = [wire, { ...wire, wave: "pulse", ratio: 1.004, gain: 0.5 }];

export const pizzicato: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.004, decay: 0.3 },
    filter: { type: "low", hertz: 700, sweep: { from: 2600, seconds: 0.04 }, resonance: 1.4 },
  },
];

/** The octave above is what a phone's speaker plays of it. */
export const pluckedBass: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.005, decay: 1.3, sustain: 0.1, release: 0.15 },
    filter: { type: "low", hertz: 480, sweep: { from: 1400, seconds: 0.06 }, resonance: 1.5 },
  },
  {
    wave: "triangle",
    ratio: 2,
    envelope: { attack: 0.005, decay: 0.8, sustain: 0.1, release: 0.15 },
    gain: 0.45,
  },
];

const bow: Layer = {
  wave: "saw",
  envelope: { attack: 0.025, decay: 0.4, sustain: 0.7, release: 0.14 },
  filter: { type: "low", hertz: 950, opens: 1.3, resonance: 1.6 },
  vibrato: { hertz: 5.8, semitones: 0.16, onset: 0.3 },
};

export const fiddle: Instrument = [bow, { ...bow, ratio: 1.005, gain: 0.45 }];

/** A wavering tone that slides up into each note, like a bowed saw. */
export const wisp: Instrument = [
  {
    wave: "triangle",
    envelope: { attack: 0.25, decay: 1, sustain: 0.8, release: 0.7 },
    bend: { semitones: -1.5, seconds: 0.12 },
    vibrato: { hertz: 5.5, semitones: 0.3, onset: 0.7 },
    filter: { type: "low", hertz: 1800 },
  },
];

/** The voice of Fear, and of the owl that it really is. */
export const hoot: Instrument = [
  {
    wave: "sine",
    envelope: { attack: 0.04, decay: 0.4, sustain: 0.5, release: 0.2 },
    bend: { semitones: 1.2, seconds: 0.08 },
    modulator: { ratio: 1, index: 0.3, decay: 2 },
    filter: { type: "low", hertz: 1400 },
  },
];

/** Tuned: it follows the written note. */
export const handDrum: Instrument = [
  { wave: "sine", bend: { semitones: 4, seconds: 0.02 }, envelope: struck(0.28), drive: 1.6 },
  { wave: "sine", ratio: 1.59, envelope: struck(0.16), gain: 0.5 },
  { wave: "sine", ratio: 2.3, envelope: struck(0.11), gain: 0.45 },
  { wave: "noise", envelope: struck(0.04), filter: { type: "band", hertz: 1000 }, gain: 0.45 },
];

export const shaker: Instrument = [
  {
    wave: "noise",
    envelope: { attack: 0.014, decay: 0.09 },
    filter: { type: "band", hertz: 5600, resonance: 1.5 },
  },
];
