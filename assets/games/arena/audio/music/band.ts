/**
 * The band and the motif that the tunes share. They are all in E minor. The motif sidesteps in
 * threes against the beat, like a tank jinking, then lunges for the fifth.
 */

import type { Voice } from "../../../../../tools/audio/score.ts";
import { cymbal, hat, kick, snare, tom } from "../../../../audio/drums.ts";
import { bass } from "../../../../audio/instruments.ts";
import { blip, clap, lead, openHat, pad, pump, riser, squelch } from "../instruments.ts";

/** The motif's two bars, over "Em | C". */
export const JINK = "E5:3 B4 E5:2 F#5:1 G5:3 B5!:4";
export const RECOIL = "A5:3 G5 E5:2 D5 E5:6";

export const FOUR_ON_THE_FLOOR = "X...X...X...X...";
export const OFFBEATS = "..x...x...x...x.";
export const OFFBEAT_CHORDS = "r:2 1+3+5 r 1+3+5 r 1+3+5 r 1+3+5";
export const RISE_IN_THE_EIGHTH_BAR = "r:16 | % | % | % | % | % | % | X...............";

/** Levels are decibels below the melody. */
export const BAND = {
  melody: { instrument: lead, echo: 0.22, reverb: 0.22, hold: 0.86 },
  riff: { instrument: squelch, level: -1, echo: 0.22, reverb: 0.1, hold: 0.75 },
  arpeggio: { instrument: blip, level: -9, lowest: "A3", echo: 0.35, reverb: 0.15 },
  chords: { instrument: pump, level: -7, lowest: "A3", close: true, reverb: 0.25 },
  pad: { instrument: pad, level: -10, lowest: "G3", close: true, reverb: 0.4, hold: 0.96 },
  bass: { instrument: bass, level: -3.5, lowest: "E2", hold: 0.72 },
  kick: { instrument: kick, level: -4.5 },
  clap: { instrument: clap, level: -8, reverb: 0.3 },
  snare: { instrument: snare, level: -8, reverb: 0.2 },
  toms: { instrument: tom, level: -7, reverb: 0.2 },
  hat: { instrument: hat, level: -17 },
  openHat: { instrument: openHat, level: -16 },
  cymbal: { instrument: cymbal, level: -13 },
  riser: { instrument: riser, level: -12, reverb: 0.3 },
} satisfies Record<string, Voice>;
