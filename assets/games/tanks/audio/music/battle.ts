/**
 * The battle march. The call is answered by a bright E natural over C major. The theme is played
 * plainly, then with a horn against it, and then a fife takes a broad tune in B flat.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_EIGHT_BARS, CRASH_EVERY_FOUR_BARS } from "../../../../audio/drums.ts";
import { BAND, CALL } from "./band.ts";

const OPENING = `
  ${CALL}                            | E5!:6 C5:2 G4:6 r:2
  G4!:3 Bb4 Eb5!:2 r Eb5:1 Eb5 D5:2 Eb5 | F5!:6 C5:2 A4:4 Bb4:2 A4
  ${CALL}                            | E5!:6 C5:2 G5!:6 r:2`;

const MARCHING_BASS = `
  1!:3 1 5:2 r 1 8 5 | % | % | 1!:3 1 5:2 8 5 3 1
  1!:3 1 5:2 r 1 8 5 | % | 1!:3 1 5:2 1!:3 1 5:2`;

const MARCHING_SNARE = `
  ....X..o..ooX... | ....X..o....X.oo | ....X..o..ooX... | ....X..o.oxoX.xx
  ....X..o..ooX... | ....X..o....X.oo | ....X..o..ooX...`;

const theme: Section = {
  chords: "Gm | C | Eb | F | Gm | C | Eb F | D",
  parts: {
    melody: `${OPENING}
      G5!:3 F5 Eb5:2 F5!:3 C5 A4:2 | D5!:12 r:4`,
    counter: `
      r:16 | r:8 r:2 C4 E4 G4 | r:16 | r:16
      r:16 | r:8 r:2 G4 E4 C4 | Bb3:8 C4 | A3:4 D4:2 E4 F#4:4 A4`,
    stabs: "r:2 1+3+5 r:4 1+3+5:2 r:4 1+3+5?:2 | 1+3+5:3 1+3+5 1+3+5:2 r:8",
    bass: `${MARCHING_BASS} | D3!:3 D3 A2:2 D3 C3 Bb2 A2`,
    kick: "X..x..x...x..... | X..x..x.x.....x.",
    snare: `${MARCHING_SNARE} | ....X..oxoxoXxXx`,
    hat: "x.o.x.o.x.o.x.oo",
    cymbal: CRASH_EVERY_EIGHT_BARS,
  },
};

const themeWithHorn: Section = {
  chords: "Gm | C | Eb | F | Gm | C | Eb F | Gm",
  parts: {
    melody: `${OPENING}
      G5!:3 F5 Eb5:2 C5!:3 D5 F5:2 | G5!:12 r:4`,
    counter: `
      D4:8 G4:4 F4 | E4:8 r:2 C4 D4 E4 | Eb4:8 G4:4 Bb4 | A4:8 F4:4 C4
      D4:8 G4:4 Bb4 | G4:8 r:2 E4 G4 C5 | Bb4:8 A4 | Bb4:4 G4:2 A4 Bb4:4 D4`,
    ripple: "1:2 5 8 5 10 5 8 5",
    stabs: "r:2 1+3+5? r:4 1+3+5?:2 r:6",
    bass: `${MARCHING_BASS} | G2!:3 G2 D3:2 G3 G2 F2 F2`,
    kick: "X..x..x...x..... | X..x..x.x.....x.",
    snare: `${MARCHING_SNARE} | ....X.xx........`,
    toms: "r:16 | % | % | % | % | % | % | r:8 D4:1 D4 Bb3:2 G3:1 G3 D3!:2",
    hat: "x.oox.o.x.oox.o.",
    cymbal: CRASH_EVERY_FOUR_BARS,
  },
};

const openCountry: Section = {
  chords: "Eb | Bb | F | Gm | Eb | Bb | Cm | Dsus4 D",
  parts: {
    descant: `
      G5!:6 F5:2 Eb5:4 G5 | F5!:6 D5:2 Bb4:8 | C5:3 D5 Eb5:2 F5!:4 C5 | D5:10 r:2 D5 F5
      G5!:6 F5:2 Eb5:4 G5 | Bb5!:6 F5:2 D5:8 | Eb5:3 F5 G5!:2 r G5:1 G5 F5:2 Eb5 | D5!:14 r:2`,
    melody: "r:16 | % | % | % | % | % | % | r:8 A4:2 A4:1 A4 F#4:2 A4",
    counter: `
      Bb3?:8 Eb4? | D4?:8 F4? | A4?:8 F4? | G3:3 Bb3 D4:2 r D4:1 D4 C4:2 D4
      Eb4:8 G4 | F4:8 Bb4 | G4:8 C4 | A3:8 D4`,
    bells: "r:16 | r:10 5:2 3 1 | r:16 | r:16",
    pad: "1+3+5:8 1+3+5",
    ripple: "1?:2 5? 8? 10? 12? 10? 8? 5?",
    bass: "1!:6 1:2 5:4 8:2 5 | % | % | % | % | % | % | 1!:2 1 1 1 1! 1 5 3",
    kick: "X.....x.x.......",
    snare: `
      ......oo....X... | % | % | ......oo..ooX.oo
      ......oo....X... | % | ....X..o..ooX... | x.oox.ooxoxxXxXX`,
    hat: "x.o.o.o.x.o.o.o.",
    cymbal: CRASH_EVERY_FOUR_BARS,
  },
};

export default music({ tempo: 132, voices: BAND, sections: [theme, themeWithHorn, openCountry] });
