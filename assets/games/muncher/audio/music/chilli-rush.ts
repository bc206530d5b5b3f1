/**
 * After a chilli: the motif as hot jazz, on the fox's own trumpet. The rush is over in seconds, so
 * the tune starts at full tilt and makes its point in four bars.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { cymbal, snare } from "../../../../audio/drums.ts";
import { BAND, RIDE, swing } from "./band.ts";

const voices = {
  ...BAND,
  melody: { ...BAND.trumpet, level: 0 },
  clarinet: { ...BAND.melody, level: -2 },
  guitar: { ...BAND.guitar, level: -5 },
  kick: { ...BAND.kick, level: -9 },
  snare: { instrument: snare, level: -9, reverb: 0.15 },
  cymbal: { instrument: cymbal, level: -14 },
};

const POUNCE = "A4!:2 r:1 D5!:2 r:1 F#5:2 E5:1 F#5:2 A5!:1";

const RHYTHM = {
  guitar: "r:3 3+5+7:2 r:4 3+5+7:2 3+5+7?:1",
  bass: "1!:3 3 5 3 | 1!:3 5 8 5",
  kick: "X.. ... X.. ...",
  snare: "... X.o ... X.o | % | % | ... X.o xox X.x",
  ride: RIDE,
};

const chase: Section = {
  chords: "D7 | G7 | D7 | A7 | D7 | G7 | E7 A7 | D7",
  parts: {
    ...RHYTHM,
    melody: `
      ${POUNCE} | r:2 B5!:1 A5:2 G5:1 F5:2 D5:1 r:3 | F5:1 F#5:2 A5:3 F5:1 F#5:2 D5:3
      E5:2 G5:1 r:2 A5!:4 r:3 | ${POUNCE} | r:2 B5!:1 A5:2 G5:1 F5:2 D5:1 r:3
      E5:2 G#5:1 B5:2 G#5:1 A5:2 G5:1 E5:2 C#5:1 | D5!:6 r`,
    marimba: "8:1 5 3 1:3 r:6 | r:9 3:1 5 7 | r:12 | r:6 1:1 3 5 7 8 10",
    cymbal: "X.. ... ... ... | r:12 | % | %",
  },
};

const scatter: Section = {
  chords: "G7 | G7 | D7 | D7 | E7 | E7 | A7 | A7",
  parts: {
    ...RHYTHM,
    clarinet: `
      B5:2 G5:1 F5:2 D5:1 B5:2 G5:1 F5:2 D5:1 | E5:1 F5 G5 B5:3 G5 r
      A5:2 F#5:1 D5:2 C5:1 A5:2 F#5:1 D5:2 C5:1 | D5:1 E5 F#5 A5:3 F#5 r
      B5:2 G#5:1 E5:2 D5:1 B5:2 G#5:1 E5:2 D5:1 | E5:1 F#5 G#5 B5:3 D6 B5
      C#6:2 A5:1 G5:2 E5:1 A5:2 G5:1 E5:2 C#5:1 | A4:3 r:9`,
    melody: "r:12 | r:8 F4:1 G4!:3 | r:12 | r:8 C5:1 D5!:3 | r:12 | r:8 D5:1 E5!:3 | r:12 | %",
    blocks: "r:12 | % | % | % | % | % | % | r:3 A5:1 A5 A5 F5 F5 F5 D5:3",
  },
};

const rout: Section = {
  chords: chase.chords,
  parts: {
    ...chase.parts,
    counter: "F#4:6 A4 | B4 F4 | A4 C5 | C#5 G4 | F#4 A4 | B4 D5 | B4 G4 | F#4 r",
  },
};

export default music({ ...swing(190), voices, sections: [chase, scatter, rout] });
