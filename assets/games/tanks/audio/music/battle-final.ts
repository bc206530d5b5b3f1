/**
 * The march for the last few enemies, at full tilt. The harmony lurches between G minor and A flat
 * and the call loses its rests. A falling line leads to a drum break that winds the loop up again.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_FOUR_BARS } from "../../../../audio/drums.ts";
import { BAND, CALL } from "./band.ts";

const RHYTHM = {
  bass: "1!:1 1 8:2 1:1 1 8:2 1!:1 1 8:2 1:1 1 5:2",
  kick: "X...X...X...X..x",
  snare: "..o.X.oo..o.X.ox | ..o.X.oo.xo.X.xx | ..o.X.oo..o.X.ox | ..o.X.xxXxxx....",
  toms: "r:16 | % | % | r:12 D4!:1 Bb3 G3! D3",
  hat: "ooXoooXoooXoooXo",
  cymbal: CRASH_EVERY_FOUR_BARS,
};

const theme: Section = {
  chords: "Gm | Ab | Gm | Ab | Cm | Db | Eb | D",
  parts: {
    ...RHYTHM,
    melody: `
      ${CALL}                              | Eb5!:3 C5 Ab4:2 Eb5!:1 Eb5 C5:2 Eb5:4
      G4!:3 Bb4 D5!:2 G5! G5:1 G5 F5:2 G5     | Ab5!:6 Eb5:2 C5:6 r:2
      C5!:3 Eb5 G5!:2 r G5:1 G5 F5:2 G5       | Ab5!:3 F5 Db5:2 Ab5!:1 Ab5 F5:2 Ab5:4
      Bb5!:3 G5 Eb5:2 Bb5!:1 Bb5 G5:2 Bb5:4   | A5!:8 F#5:2 D5 C5 A4`,
    counter: "D4:16 | Eb4 | D4 | Eb4:8 Ab4 | G4:16 | F4:8 Ab4 | G4:8 Bb4 | A4:8 F#4",
    ripple: "8!:1 12 10 8 5 8 10 12 8! 12 10 8 5 8 10 12",
    stabs: "1+3+5!:3 1+3+5 1+3+5!:2 r 1+3+5:1 1+3+5 r:2 1+3+5",
  },
};

const lastStand: Section = {
  chords: "Gm | F | Eb | D | Gm | F | Eb | D7",
  parts: {
    ...RHYTHM,
    melody: `
      G5!:6 D5:2 Bb5!:4 A5:2 G5 | F5!:6 C5:2 A5!:4 G5:2 F5
      Eb5!:6 Bb4:2 G5!:4 F5:2 Eb5 | D5!:3 F#5 A5!:8 r:2
      Bb5!:3 G5 D5:2 r Bb5:1 Bb5 A5:2 Bb5 | A5!:3 F5 C5:2 r A5:1 A5 G5:2 A5
      G5!:3 Eb5 Bb4:2 r G5:1 G5 F5:2 G5 | F#5!:14 r:2`,
    counter: `
      G3:3 Bb3 D4:10 | F3:3 A3 C4:10 | G3:3 Bb3 Eb4:10 | F#4:8 r:2 D4:1 D4 E4:2 F#4
      G4:8 Bb4 | F4:8 A4 | Eb4:8 G4 | A4:4 C5 A4 F#4`,
    bells: "8:4 5 8 5",
    pad: "1+3+5:16",
    ripple: "1:1 5 8 5 10 5 8 5 1 5 8 5 10 5 8 5",
  },
};

const drumBreak: Section = {
  chords: "Gm | Ab | Gm | D",
  parts: {
    melody: `
      G4+D5!:3 G4+D5 G4+D5!:2 r:8 | Ab4+Eb5!:3 Ab4+Eb5 Ab4+Eb5!:2 r:8
      G4:2 G4:1 G4 Bb4:2 Bb4:1 Bb4 D5:2 D5:1 D5 G5:2 G5:1 G5 | F#5!:3 D5 A4:2 D5!:1 D5 C5:2 A4 F#4`,
    stabs: "1+3+5!:3 1+3+5 1+3+5!:2 r:8 | % | 1+3+5:4 1+3+5 1+3+5 1+3+5 | %",
    bass: "1!:3 1 1!:2 r:8 | % | 1!:2 1 1 1 1! 1 1 1 | 1!:2 1 1 1 8! 5 3 1",
    ripple: "8:1 5 8 5 8 5 8 5 8 5 8 5 8 5 8 5",
    kick: "X..X..X.....x... | % | X...X...X...X... | X.x.X.x.X.x.X.x.",
    snare: "X..X..X.......xx | X..X..X.xx...... | xoooxoooxoxoxoxo | xoxoxxxxXxXxXXXX",
    toms: "r:8 D4!:1 D4 Bb3 Bb3 G3!:2 r | r:10 Eb4!:1 C4 Ab3! Ab3 Eb3!:2 | r:16 | r:16",
    hat: RHYTHM.hat,
    cymbal: "X............... | x............... | r:16 | r:16",
  },
};

export default music({
  tempo: 156,
  voices: { ...BAND, bells: { ...BAND.bells, lowest: "D5", level: -11 } },
  sections: [theme, lastStand, drumBreak],
});
