/**
 * The band and the lullaby that every tune shares. The lullaby climbs from the third of its key
 * through the fifth to the ninth, sighs down a step, then rocks to rest: 3 5 9 8, 6 8 5.
 */

import type { Voice } from "../../../../../tools/audio/score.ts";
import { woodblock } from "../../../../audio/drums.ts";
import { strings } from "../../../../audio/instruments.ts";
import {
  dulcimer,
  handDrum,
  harp,
  hoot,
  musicBox,
  pizzicato,
  pluckedBass,
  shaker,
  woodFlute,
} from "../instruments.ts";

/** Two bars of twelve steps in G major, over the chords "G | C G". */
export const LULLABY = "B4:4 D5:2 A5!:4 G5:2 | E5:4 G5:2 D5:6";

/** Levels are decibels below the melody. */
export const BAND = {
  melody: { instrument: woodFlute, echo: 0.1, reverb: 0.3 },
  flute: { instrument: woodFlute, level: -2, reverb: 0.35, hold: 0.95 },
  box: { instrument: musicBox, level: -5, lowest: "E5", echo: 0.15, reverb: 0.35 },
  harp: { instrument: harp, level: -6, lowest: "E3", reverb: 0.3 },
  strum: { instrument: dulcimer, level: -9, lowest: "B3", close: true, reverb: 0.2 },
  plucks: { instrument: pizzicato, level: -8, lowest: "B3", close: true, reverb: 0.25 },
  pad: { instrument: strings, level: -13, lowest: "A3", close: true, reverb: 0.4, hold: 0.97 },
  owl: { instrument: hoot, level: -7, echo: 0.35, reverb: 0.5 },
  bass: { instrument: pluckedBass, level: -5, lowest: "E2" },
  drum: { instrument: handDrum, level: -8, lowest: "B2", reverb: 0.15 },
  bongo: { instrument: handDrum, level: -11, lowest: "B3", reverb: 0.2 },
  block: { instrument: woodblock, level: -15, lowest: "B5", reverb: 0.35 },
  shaker: { instrument: shaker, level: -19 },
} satisfies Record<string, Voice>;
