/**
 * The band and the motif of the menu, the first act and the bosses. All three are in D: three notes
 * wind up, two low ones mark time, and the spring lets go with a leap to the sixth.
 */

import type { Voice } from "../../../../../tools/audio/score.ts";
import { cymbal, kick, snare, timpani } from "../../../../audio/drums.ts";
import { bell, fife, horn } from "../../../../audio/instruments.ts";
import { anvil, harpsichord, pizzicato, tick } from "../instruments.ts";

/** The motif's two bars, over "D | Em A". */
export const CALL = "D5:1 E5 F#5:2 A4 A4 B5!:3 A5:1 F#5:4";
export const ANSWER = "G5:2 F#5:1 E5 B4:2 D5 C#5 E5:4 r:2";

/** Levels are decibels below the melody. */
export const BAND = {
  melody: { instrument: fife, echo: 0.12, reverb: 0.26, hold: 0.82 },
  solo: { instrument: harpsichord, level: -1.5, echo: 0.12, reverb: 0.25 },
  counter: { instrument: horn, level: -6, reverb: 0.3, hold: 0.94 },
  keys: { instrument: harpsichord, level: -8, lowest: "G3", reverb: 0.2 },
  plucks: { instrument: pizzicato, level: -7, lowest: "A3", close: true, reverb: 0.25 },
  bells: { instrument: bell, level: -10, lowest: "G5", echo: 0.2, reverb: 0.3 },
  bass: { instrument: pizzicato, level: -3.5, lowest: "G2", reverb: 0.1 },
  clock: { instrument: tick, level: -16, reverb: 0.12 },
  anvil: { instrument: anvil, level: -11, lowest: "A5", reverb: 0.25 },
  kick: { instrument: kick, level: -10 },
  snare: { instrument: snare, level: -9, reverb: 0.2 },
  timpani: { instrument: timpani, level: -7, lowest: "G2", reverb: 0.2 },
  cymbal: { instrument: cymbal, level: -14 },
} satisfies Record<string, Voice>;
