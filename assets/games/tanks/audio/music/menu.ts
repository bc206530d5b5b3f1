/**
 * The parade ground before the battle: the battle's motif at a stroll, in B flat major, for fife,
 * tuba and side drum. The horn leads the second half, with bells answering.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_EIGHT_BARS, cymbal, kick, snare, woodblock } from "../../../../audio/drums.ts";
import { bell, fife, horn, marimba, strings, tuba } from "../../../../audio/instruments.ts";

const CALL = "Bb4!:3 D5 F5!:2 r F5:1 F5 Eb5:2 F5";
const OFFBEATS = "r:2 1+3+5 r 1+3+5? r 1+3+5 r 1+3+5?";

const parade: Section = {
  chords: "Bb | Eb | Cm | F | Bb | Eb | Cm F | Bb",
  parts: {
    melody: `
      ${CALL} | G5!:6 Eb5:2 Bb4:6 r:2 | C5!:3 Eb5 G5!:2 r G5:1 G5 F5:2 G5 | A5!:6 F5:2 C5:4 D5:2 C5
      ${CALL} | G5!:6 Eb5:2 Bb5!:6 r:2 | G5!:3 F5 Eb5:2 F5!:3 C5 A4:2 | Bb4!:10 r:6`,
    horn: `
      r:16 | % | % | r:8 A3?:4 C4?
      D4?:8 F4? | Eb4?:8 G4? | Eb4?:8 C4? | D4?:8 r:2 D4 F4 G4`,
    bells: "r:16 | r:10 Bb5:2 Eb6 G6 | r:16 | % | % | r:10 G6:2 Eb6 Bb5 | r:16 | r:4 F6:2 D6 Bb5:8",
    offbeats: OFFBEATS,
    bass: `
      1!:3 r:1 5:3 r:1 8:3 r:1 5:3 r:1 | % | % | F2!:3 r:1 C3:3 r:1 F3:2 Eb3 D3 C3
      1!:3 r:1 5:3 r:1 8:3 r:1 5:3 r:1 | % | % | Bb2!:3 r:1 F2:3 r:1 Bb2:6 A2:2`,
    kick: "X.......x.......",
    snare: "....x.oo....x... | ....x.oo..o.x.oo | ....x.oo....x... | ....x.ooxoooX.x.",
    cymbal: CRASH_EVERY_EIGHT_BARS,
  },
};

const trio: Section = {
  chords: "Gm | Dm | Eb | Bb | Cm | Gm | C | Fsus4 F",
  parts: {
    horn: `
      Bb4!:6 A4:2 G4:4 Bb4 | A4!:6 F4:2 D4:8 | Eb4:3 G4 Bb4!:2 r Bb4:1 Bb4 C5:2 Bb4 | F4!:12 r:4
      Eb4:8 G4 | Bb4:8 G4 | G4:8 E4 | F4:8 A4:4 F4`,
    melody: `
      r:16 | % | % | r:10 Bb4:2 D5 F5
      G5!:6 F5:2 Eb5:4 G5 | D5!:6 Bb4:2 G4:6 r:2 | C5:3 E5 G5!:2 r G5:1 G5 A5:2 G5 | F5!:12 r:4`,
    bells: `
      r:16 | r:8 D6:2 F6 A6:4 | r:16 | r:4 D6:2 F6 Bb6:8
      r:16 | r:8 G5:2 Bb5 D6:4 | r:16 | r:8 F6:2 Eb6 C6 A5`,
    pad: "1+3+5:8 1+3+5",
    offbeats: "1?:2 5? 3? 5? 1? 5? 3? 5?",
    bass: "1!:6 1:2 5:6 5:2 | % | % | % | % | % | % | F2!:4 C3 F3:2 Eb3 D3 C3",
    kick: "X.....o.x.......",
    block: "r:4 F5:2 r:4 C5?:2 F5:4",
    snare: "r:16 | % | % | ............o.oo | ....x.oo....x... | % | % | x.oox.ooxoxoXoxx",
  },
};

export default music({
  tempo: 108,
  voices: {
    melody: { instrument: fife, echo: 0.15, reverb: 0.3 },
    horn: { instrument: horn, level: -1, reverb: 0.35, hold: 0.95 },
    bells: { instrument: bell, level: -7, echo: 0.2, reverb: 0.35 },
    offbeats: { instrument: marimba, level: -7, lowest: "C4", close: true, reverb: 0.2 },
    pad: { instrument: strings, level: -10, lowest: "F3", close: true, reverb: 0.4, hold: 0.97 },
    bass: { instrument: tuba, level: -4, lowest: "Eb2", reverb: 0.1 },
    kick: { instrument: kick, level: -10 },
    snare: { instrument: snare, level: -10, reverb: 0.3 },
    block: { instrument: woodblock, level: -15, reverb: 0.3 },
    cymbal: { instrument: cymbal, level: -15 },
  },
  sections: [parade, trio],
});
