/** The closing stretch: the motif hurried over a bass that climbs, with the match clock ticking. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_EIGHT_BARS } from "../../../../audio/drums.ts";
import { blip } from "../instruments.ts";
import {
  BAND,
  FOUR_ON_THE_FLOOR,
  JINK,
  OFFBEAT_CHORDS,
  OFFBEATS,
  RISE_IN_THE_EIGHTH_BAR,
} from "./band.ts";

const voices = { ...BAND, clock: { instrument: blip, level: -13, reverb: 0.2 } };

const RHYTHM = {
  bass: "1!:1 1 8 1 1! 1 8 1 1! 1 8 1 1! 8 5 8",
  kick: FOUR_ON_THE_FLOOR,
  clap: "....X.......X...",
  hat: "xo.oxo.oxo.oxo.o",
  openHat: OFFBEATS,
  clock: "B5:4 E5 B5 E5",
};

const hurry: Section = {
  chords: "Em | F | Em | D | Em | F | G Am | B",
  parts: {
    ...RHYTHM,
    melody: `
      ${JINK} | F5:3 C5 F5:2 G5:1 A5:3 C6!:4 | B5:1 B5 r G5 r E5 G5:2 B5:1 B5 r G5 E5:4
      A5:1 A5 r F#5 r D5 F#5:2 A5!:6 r:2
      ${JINK} | F5:3 C5 F5:2 G5:1 A5:3 C6!:4 | B5:3 G5 B5:2 C6:3 A5 C6:2 | B5!:8 F#5:2 D#5 B4:4`,
    chords: OFFBEAT_CHORDS,
    snare: "....X.......X... | % | % | ....X..o.xo.XxXx",
    cymbal: CRASH_EVERY_EIGHT_BARS,
  },
};

const climb: Section = {
  chords: "Am | Bm | C | D | Am | Bm | C | D",
  parts: {
    ...RHYTHM,
    melody: `
      A4:3 C5 E5:2 A5!:6 G5:2 | B4:3 D5 F#5:2 B5!:6 A5:2 | C5:3 E5 G5:2 C6!:6 B5:2
      A5:3 F#5 A5:2 D6!:6 r:2
      C6!:3 A5 E5:2 C6!:3 A5 E5:2 | D6!:3 B5 F#5:2 D6!:3 B5 F#5:2
      E6!:3 C6 G5:2 E6!:3 C6 G5:2 | D6!:12 r:4`,
    pad: "1+3+5:16",
    arpeggio: "1:1 5 8 10 1 5 8 10 1 5 8 10 12 10 8 5",
    snare: "....X..o....X.o. | % | % | ....X..o.xo.XxXx",
    cymbal: CRASH_EVERY_EIGHT_BARS,
    riser: RISE_IN_THE_EIGHTH_BAR,
  },
};

const brink: Section = {
  chords: "C | C | Bsus4 | B",
  parts: {
    ...RHYTHM,
    riff: `
      E4!:1 E4 G4 E4! E4 G4 C5! G4 E4! E4 G4 E4! E4 G4 C5! E5 | %
      F#4!:1 F#4 B4 F#4! F#4 B4 E5! B4 F#4! F#4 B4 F#4! F#4 B4 E5! B4
      D#5!:1 B4 F#4 D#5! B4 F#4 F#5! D#5 B4 F#5! D#5 B4 A5! F#5 D#5 B4`,
    chords: "1+3+5!:3 1+3+5 1+3+5:2 1+3+5!:3 1+3+5 1+3+5:2",
    snare: "o.o.o.o.o.o.o.o. | x.o.x.o.x.o.x.oo | xoooxoooxoxoxoxo | xxxxxxxxXxXxXXXX",
    riser: "r:16 | % | % | X...............",
  },
};

export default music({ tempo: 152, voices, sections: [hurry, climb, brink] });
