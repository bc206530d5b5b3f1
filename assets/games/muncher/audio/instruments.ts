/** A small jazz band, and the garden's noises. Times are in seconds and frequencies in hertz. */

import { type Instrument, struck } from "../../../../tools/audio/instrument.ts";

export const clarinet: Instrument = [
  {
    wave: "square",
    envelope: { attack: 0.018, decay: 0.4, sustain: 0.75, release: 0.12 },
    filter: { type: "low", hertz: 850, opens: 1.1 },
    bend: { semitones: -0.6, seconds: 0.025 },
    vibrato: { hertz: 5.2, semitones: 0.16, onset: 0.4 },
  },
  {
    wave: "noise",
    envelope: { attack: 0.01, decay: 0.12, sustain: 0.25, release: 0.08 },
    filter: { type: "band", hertz: 2000, resonance: 1.5 },
    gain: 0.06,
  },
];

/** A trumpet with a plunger in its bell, which opens on each note: "wah". */
export const mutedTrumpet: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.014, decay: 0.5, sustain: 0.7, release: 0.1 },
    filter: { type: "band", hertz: 1600, sweep: { from: 600, seconds: 0.06 }, resonance: 2.2 },
    bend: { semitones: -1, seconds: 0.025 },
    vibrato: { hertz: 6.2, semitones: 0.25, onset: 0.35 },
    drive: 1.4,
  },
];

export const vibraphone: Instrument = [
  {
    wave: "sine",
    envelope: { attack: 0.003, decay: 2.4, sustain: 0.05, release: 0.45 },
    tremolo: { hertz: 5, depth: 0.35 },
  },
  {
    wave: "sine",
    ratio: 4,
    envelope: { attack: 0.002, decay: 0.45 },
    filter: { type: "low", hertz: 3500 },
    gain: 0.22,
  },
];

/** A plucked double bass. Its overtones and the slap of the string are what a phone plays. */
export const doubleBass: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.005, decay: 1.3, sustain: 0.1, release: 0.1 },
    filter: { type: "low", hertz: 520, sweep: { from: 1400, seconds: 0.04 }, resonance: 1.2 },
    bend: { semitones: 0.5, seconds: 0.02 },
  },
  { wave: "triangle", ratio: 2, envelope: { attack: 0.005, decay: 0.55 }, gain: 0.5 },
  { wave: "noise", envelope: struck(0.025), filter: { type: "band", hertz: 900 }, gain: 0.15 },
];

export const guitar: Instrument = [
  {
    wave: "pulse",
    envelope: { attack: 0.003, decay: 1, sustain: 0.05, release: 0.12 },
    filter: { type: "low", hertz: 900, sweep: { from: 2600, seconds: 0.04 } },
  },
];

export const brush: Instrument = [
  {
    wave: "noise",
    envelope: { attack: 0.008, decay: 0.26 },
    filter: { type: "band", hertz: 3000, resonance: 0.7 },
  },
];

export const ride: Instrument = [
  { wave: "noise", envelope: struck(0.4), filter: { type: "band", hertz: 6800, resonance: 2.5 } },
  {
    wave: "sine",
    hertz: 4100,
    modulator: { ratio: 0.43, index: 2.5, decay: 8 },
    envelope: struck(0.5),
    gain: 0.15,
  },
];

export const fingerSnap: Instrument = [
  { wave: "noise", envelope: struck(0.06), filter: { type: "band", hertz: 2200, resonance: 3 } },
];

export const shaker: Instrument = [
  {
    wave: "noise",
    envelope: { attack: 0.014, decay: 0.09 },
    filter: { type: "band", hertz: 5800, resonance: 1.5 },
  },
];

/** One chirp of a cricket. */
export const cricket: Instrument = [
  {
    wave: "sine",
    hertz: 4186,
    envelope: { attack: 0.03, decay: 0.3 },
    tremolo: { hertz: 36, depth: 1 },
    filter: { type: "band", hertz: 4186 },
  },
];

/** A slide whistle that arrives at the written note from `semitones` away. */
export function slideWhistle(semitones: number, seconds: number): Instrument {
  return [
    {
      wave: "triangle",
      envelope: { attack: 0.02, decay: 0.4, sustain: 0.8, release: 0.12 },
      filter: { type: "low", hertz: 2600 },
      bend: { semitones, seconds },
      vibrato: { hertz: 7, semitones: 0.25 },
    },
  ];
}

/** A drop of juice: a pure tone that flicks up to `hertz`. */
export function droplet(hertz: number, decay: number): Instrument {
  const bend = { semitones: -12, seconds: decay / 8 };
  return [{ wave: "sine", hertz, bend, envelope: { attack: 0.004, decay } }];
}
