/**
 * A duel in G minor. The trumpet throws the call and the fife throws it back, over a galloping bass.
 * Then they chase each other up a rising line in half bars, and meet on the dominant.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_FOUR_BARS } from "../../../../audio/drums.ts";
import { BAND, CALL } from "./band.ts";

const GALLOP = {
  bass: "1!:2 1:1 1 5:2 1:1 1 8!:2 1:1 1 5:2 1:1 1",
  kick: "X..x..X.X..x..X.",
  snare: "....X..o....X.o. | ....X..o....X.oo | ....X..o....X.o. | ....X..o.oxoXxXx",
  hat: "x.oox.oox.oox.oo",
  cymbal: CRASH_EVERY_FOUR_BARS,
};

const challenge: Section = {
  chords: "Gm | F | Gm | C | Eb | Bb | Cm | D",
  parts: {
    ...GALLOP,
    melody: `
      ${CALL}                             | F5!:3 C5 A4:6 r:4 | r:16 | r:12 C5:2 D5
      Eb5!:3 G5 Bb5!:2 r G5:1 G5 F5:2 G5  | F5!:3 D5 Bb4:6 r:4 | r:16 | r:8 D5!:2 C5 A4 F#4`,
    descant: `
      r:16 | r:12 F5:2 A5 | Bb5!:3 G5 D5:2 r G5:1 G5 A5:2 Bb5 | C6!:3 G5 E5:6 r:4
      r:16 | r:12 F5:2 G5 | C6!:3 G5 Eb5:2 r C6:1 C6 Bb5:2 C6 | A5!:3 F#5 D6!:6 r:4`,
    stabs: "r:2 1+3+5 r 1+3+5!:1 1+3+5 r:2 1+3+5 r 1+3+5!",
  },
};

const chase: Section = {
  chords: "Cm | Gm | Eb | Bb | Cm | Gm | A | D",
  parts: {
    ...GALLOP,
    melody: `
      C5!:3 Eb5 G5:2 r:8 | Bb4!:3 D5 G5:2 r:8 | Eb5!:3 G5 Bb5:2 r:8 | D5!:3 F5 Bb5:2 r:8
      G5!:6 Eb5:2 C5:4 Eb5 | D5!:6 Bb4:2 G4:4 Bb4 | A4!:3 C#5 E5:2 A5!:4 G5 | F#5!:12 r:4`,
    descant: `
      r:8 C6!:2 G5:1 G5 Eb5:2 G5 | r:8 Bb5!:2 G5:1 G5 D5:2 G5
      r:8 Eb6!:2 Bb5:1 Bb5 G5:2 Bb5 | r:8 D6!:2 Bb5:1 Bb5 F5:2 Bb5
      C6!:6 G5:2 Eb5:4 G5 | Bb5!:6 G5:2 D5:4 G5 | E5!:3 A5 C#6:2 E6!:4 C#6 | D6!:12 r:4`,
    pad: "1+3+5:16",
    ripple: "1:1 5 8 5 10 5 8 5 1 5 8 5 10 5 8 5",
  },
};

const standOff: Section = {
  chords: "Gm | Gm | Eb | D",
  parts: {
    ...GALLOP,
    melody:
      "G4+D5!:3 G4+D5 G4+D5!:2 r:8 | r:16 | G4+Eb5!:3 G4+Eb5 G4+Eb5!:2 r:8 | A4+D5!:8 D5:2 C5 A4 F#4",
    descant: "r:16 | G5!:3 Bb5 D6!:2 r:8 | r:8 G5!:3 Bb5 Eb6!:2 | D6!:8 r",
    toms: "r:8 D4!:1 D4 Bb3 Bb3 G3!:2 r | % | r:16 | r:12 D4!:1 Bb3 G3! D3",
  },
};

export default music({ tempo: 158, voices: BAND, sections: [challenge, chase, standOff] });
