/**
 * The band and the motif that the battle tunes share. They are all in G minor, and all open by
 * climbing its chord in a 3 + 3 + 2 rhythm, then tapping the top note twice like a bugle.
 */

import type { Voice } from "../../../../../tools/audio/score.ts";
import { cymbal, hat, kick, snare, tom } from "../../../../audio/drums.ts";
import {
  bass,
  bell,
  brass,
  fife,
  horn,
  pluck,
  strings,
  trumpet,
} from "../../../../audio/instruments.ts";

/** The motif's first bar. Each tune answers it with a second bar of its own. */
export const CALL = "G4!:3 Bb4 D5!:2 r D5:1 D5 C5:2 D5";

/** Levels are decibels below the melody. */
export const BAND = {
  melody: { instrument: trumpet, echo: 0.16, reverb: 0.24 },
  descant: { instrument: fife, level: -1.5, echo: 0.22, reverb: 0.3, hold: 0.95 },
  counter: { instrument: horn, level: -5, reverb: 0.3, hold: 0.96 },
  bells: { instrument: bell, level: -8, lowest: "F5", echo: 0.25, reverb: 0.3 },
  stabs: { instrument: brass, level: -7, lowest: "A3", close: true, reverb: 0.25, hold: 0.7 },
  pad: { instrument: strings, level: -9, lowest: "A3", close: true, reverb: 0.4, hold: 0.97 },
  ripple: { instrument: pluck, level: -11, lowest: "D4", echo: 0.3, reverb: 0.15 },
  bass: { instrument: bass, level: -4.5, lowest: "Eb2", hold: 0.78 },
  kick: { instrument: kick, level: -7 },
  snare: { instrument: snare, level: -6.5, reverb: 0.2 },
  hat: { instrument: hat, level: -16 },
  toms: { instrument: tom, level: -5, reverb: 0.2 },
  cymbal: { instrument: cymbal, level: -11 },
} satisfies Record<string, Voice>;
