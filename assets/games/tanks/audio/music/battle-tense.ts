/**
 * The march once the enemy's reserve is under ten. It is quicker, the bass gallops, and the call's
 * answer sinks to E flat. In the middle, horn and trumpet trade the call over a climbing bass.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_FOUR_BARS } from "../../../../audio/drums.ts";
import { brass, horn } from "../../../../audio/instruments.ts";
import { BAND, CALL } from "./band.ts";

const OPENING = `
  ${CALL}                        | Eb5!:6 Bb4:2 G4:6 r:2
  C5!:3 Eb5 G5!:2 r G5:1 G5 F5:2 G5 | F#5!:6 D5:2 A4:6 r:2
  ${CALL}                        | Eb5!:6 Bb4:2 G5!:6 r:2`;

const GALLOP = "1!:2 1:1 1 1:2 1:1 1 1!:2 1:1 1 8:2 5";

const RHYTHM = {
  bass: `${GALLOP} | % | % | 1!:2 1:1 1 1:2 1:1 1 8!:2 5 3 1`,
  kick: "X..x..x.X..x..x.",
  snare: `
    ....X..o.o..X..o | ....X..o.o..X.oo | ....X..o.o..X..o | ....X..oxoxoX.xx
    ....X..o.o..X..o | ....X..o.o..X.oo | ....X..o.o..X..o | X.xxX.xx........`,
  toms: "r:16 | % | % | % | % | % | % | r:8 D4!:1 D4 A3 A3 F#3! F#3 D3 D3",
  hat: "xoxoxoxoxoxoxoxo",
  cymbal: CRASH_EVERY_FOUR_BARS,
};

const theme: Section = {
  chords: "Gm | Eb | Cm | D | Gm | Eb | Ab | D",
  parts: {
    ...RHYTHM,
    melody: `${OPENING}
      Ab5!:3 Eb5 C5:2 r C5:1 C5 Bb4:2 C5 | D5!:12 r:4`,
    counter: `
      r:16 | r:8 Eb4:3 G4 Bb4:2 | r:16 | r:8 D4:3 F#4 A4:2
      G4:8 D4 | Eb4:8 Bb3 | C4:8 Eb4 | F#4:8 A4:4 F#4`,
    ripple: "8!:1 5 1 8! 5 1 8! 5 10! 8 5 10! 8 5 8! 5",
    stabs: "1+3+5!:3 1+3+5 1+3+5:2 r:8",
  },
};

const pursuit: Section = {
  chords: "Cm | Gm | Cm | Gm | Eb | Edim | F | F#dim",
  parts: {
    ...RHYTHM,
    hornCall: `
      C4!:3 Eb4 G4!:2 r G4:1 G4 F4:2 G4 | Bb4!:6 G4:2 D4:8
      C4!:3 Eb4 G4!:2 r G4:1 G4 F4:2 G4 | Bb4!:6 A4:2 G4:8
      r:16 | % | % | %`,
    counter: "r:16 | % | % | % | G4:16 | G4 | A4 | A4",
    melody: `
      r:16 | r:8 D5:1 D5 C5:2 D5!:4 | r:16 | r:8 G5:1 G5 F5:2 D5!:4
      G4:3 Bb4 Eb5!:8 r:2 | G4:3 Bb4 E5!:8 r:2 | A4:3 C5 F5!:8 r:2 | A4:3 C5 F#5!:2 r F#5:1 F#5 A5!:4`,
    bells: "r:16 | % | % | % | 8:8 8 | % | 1:4 1 8 8 | %",
    pad: "1+3+5:16",
    ripple: "1:1 5 8 5 1 5 8 5 1 5 8 5 10 8 5 3",
    bass: "1!:2 1 8 1 1! 1 8 1",
    kick: "X...x...X...x...",
    snare: `
      ........X.....oo | ........X....... | ........X.....oo | ........X...o.oo
      x..o..x.X..o..x. | x..o..x.X..o..xx | x.oox.ooX.oox.oo | xoxoxoxoXxXxXxXX`,
    toms: "r:16 | r:12 G3:2 D3 | r:16 | r:12 Bb3:1 Bb3 G3:2 | r:16 | % | % | %",
  },
};

const themeWithFife: Section = {
  chords: "Gm | Eb | Cm | D | Gm | Eb | Ab D | Gm D",
  parts: {
    ...RHYTHM,
    melody: `${OPENING}
      Ab5!:3 Eb5 C5:2 F#5!:3 D5 A5:2 | G5!:8 r:2 D5:1 D5 A4:2 F#4`,
    descant: `
      Bb5?:16 | G5?:8 r:2 G5?:1 Ab5? Bb5?:4 | C6?:16 | A5?:8 r:2 F#5?:1 G5? A5?:4
      Bb5?:8 D6? | Eb6?:8 Bb5? | C6?:8 D6? | Bb5?:8 A5?`,
    counter: "D4:8 Bb3 | Bb3:8 Eb4 | Eb4:8 G4 | A4:8 F#4 | G4:8 Bb4 | G4:8 Eb4 | Eb4:8 F#4 | D4:16",
    ripple: "8!:1 5 1 8! 5 1 8! 5 10! 8 5 10! 8 5 8! 5",
    stabs: "1+3+5!:3 1+3+5 1+3+5:2 r 1+3+5 r 1+3+5",
  },
};

export default music({
  tempo: 144,
  voices: {
    ...BAND,
    descant: { ...BAND.descant, level: -7 },
    hornCall: { ...BAND.melody, instrument: [...horn, ...brass], level: -0.5 },
  },
  sections: [theme, pursuit, themeWithFife],
});
