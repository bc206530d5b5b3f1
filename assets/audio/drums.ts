/** Percussion that any bank may use. Times are in seconds and frequencies in hertz. */

import { type Instrument, struck } from "../../tools/audio/instrument.ts";

/** The knock on top is what a phone's speaker plays of it. */
export const kick: Instrument = [
  {
    wave: "sine",
    hertz: 68,
    bend: { semitones: 24, seconds: 0.02 },
    envelope: struck(0.26),
    drive: 2,
  },
  {
    wave: "triangle",
    hertz: 270,
    bend: { semitones: 12, seconds: 0.01 },
    envelope: struck(0.08),
    gain: 0.7,
  },
  { wave: "noise", envelope: struck(0.025), filter: { type: "band", hertz: 2000 }, gain: 0.35 },
];

export const snare: Instrument = [
  {
    wave: "noise",
    envelope: struck(0.24),
    filter: { type: "band", hertz: 2800, resonance: 0.6 },
    drive: 1.5,
  },
  {
    wave: "triangle",
    hertz: 215,
    bend: { semitones: 7, seconds: 0.012 },
    envelope: struck(0.13),
    gain: 0.7,
  },
  { wave: "sine", hertz: 370, envelope: struck(0.09), gain: 0.35 },
];

export const hat: Instrument = [
  { wave: "noise", envelope: struck(0.08), filter: { type: "band", hertz: 7500, resonance: 1.6 } },
];

export const cymbal: Instrument = [
  {
    wave: "noise",
    envelope: { attack: 0.003, decay: 1.9 },
    filter: { type: "band", hertz: 5000, sweep: { from: 7500, seconds: 0.4 }, resonance: 1.1 },
  },
  {
    wave: "sine",
    hertz: 3170,
    modulator: { ratio: 0.371, index: 5, decay: 12 },
    envelope: struck(1.1),
    filter: { type: "high", hertz: 2500 },
    gain: 0.16,
  },
];

/** Parts for the cymbal, in bars of sixteen steps. */
export const CRASH_EVERY_FOUR_BARS = "X............... | r:16 | % | %";
export const CRASH_EVERY_EIGHT_BARS = `${CRASH_EVERY_FOUR_BARS} | % | % | % | %`;

/** Tuned: it follows the written note. */
export const tom: Instrument = [
  { wave: "sine", bend: { semitones: 7, seconds: 0.03 }, envelope: struck(0.36), drive: 1.8 },
  {
    wave: "sine",
    ratio: 2.1,
    bend: { semitones: 5, seconds: 0.03 },
    envelope: struck(0.18),
    gain: 0.5,
  },
  { wave: "noise", envelope: struck(0.07), filter: { type: "band", hertz: 1100 }, gain: 0.45 },
];

/** Tuned: it follows the written note. */
export const timpani: Instrument = [
  { wave: "sine", bend: { semitones: 1.5, seconds: 0.04 }, envelope: struck(1.2), drive: 1.5 },
  { wave: "sine", ratio: 1.5, envelope: struck(0.9), gain: 0.5 },
  { wave: "sine", ratio: 1.99, envelope: struck(0.8), gain: 0.5 },
  { wave: "sine", ratio: 2.97, envelope: struck(0.5), gain: 0.4 },
  { wave: "noise", envelope: struck(0.14), filter: { type: "low", hertz: 900 }, gain: 0.8 },
];

/** Tuned: it follows the written note. */
export const woodblock: Instrument = [
  { wave: "sine", bend: { semitones: 3, seconds: 0.004 }, envelope: struck(0.09) },
  { wave: "sine", ratio: 2.57, envelope: struck(0.04), gain: 0.4 },
  { wave: "noise", envelope: struck(0.012), filter: { type: "band", hertz: 2800 }, gain: 0.45 },
];
