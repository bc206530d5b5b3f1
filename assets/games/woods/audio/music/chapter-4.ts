/**
 * Fear: the lullaby in E minor, hammered out over big drums. The flute answers with it in G major,
 * as Wren stands her ground.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { cymbal, timpani } from "../../../../audio/drums.ts";
import { horn } from "../../../../audio/instruments.ts";
import { fiddle } from "../instruments.ts";
import { BAND } from "./band.ts";

const THREAT = "G4!:3 B4 F#5!:4 E5:6 | C5!:3 E5:5 B4!:6 r:2";

const POUNDING = {
  bass: "1!:2 r:1 1:2 r:1 1!:2 1 1 5 8",
  strum: "1+5!:3 1+5 1+3+5!:2 1+5? 1+5 1+5? 1+3+5",
  drum: "X..x..X.x...x...",
  bongo: "..o.x..o..o.X.oo | % | % | ..o.x..oxoxoXxXx",
  shaker: "x.oox.oox.oox.oo",
};

const towering: Section = {
  chords: "Em | Am Em | F | B | Em | Am Em | C F | B",
  parts: {
    ...POUNDING,
    melody: `
      ${THREAT} | A4!:3 C5 G5!:4 F5:6 | D#5!:6 F#5:2 B4:6 r:2
      ${THREAT} | E5!:3 G5 E5:2 F5!:3 A5 F5:2 | F#5!:6 D#5:2 B5!:6 r:2`,
    horn: "1+5:8 1+5?",
    timpani: "1!:16 | r:12 1:2 1",
    cymbal: "X............... | r:16 | % | %",
  },
};

const lantern: Section = {
  chords: "G | C G | Am | D | Em | C | Am | B",
  parts: {
    ...POUNDING,
    flute: `
      B4:3 D5 A5!:6 G5:4 | E5:3 G5:5 D5:8 | C5:3 E5 B5!:6 A5:4 | F#5:3 A5:5 D6!:8
      B5!:6 G5:2 E5:4 G5 | C6!:6 B5:2 G5:8 | A5!:3 B5 C6:2 E5:4 A5 | B5!:14 r:2`,
    box: "1:2 5? 8 5? 3 5? 8 5?",
    pad: "1+3+5:8 1+3+5",
    drum: "X.....x.X.......",
    cymbal: "x............... | r:16 | % | % | % | % | % | %",
  },
};

const looming: Section = {
  chords: "Em | F | Cm | B7",
  parts: {
    ...POUNDING,
    melody: `
      E4!:2 E4 G4 E4 B4! E4 G4 B4 | F4!:2 F4 A4 F4 C5! F4 A4 C5
      G4!:2 G4 C5 G4 Eb5! G4 C5 Eb5 | F#5!:2 D#5 B4 F#5 A5!:1 F#5 D#5 B4 A4 F#4 D#4 F#4`,
    owl: "B4:3 r:1 B4:8 r:4 | C5:3 r:1 C5:8 r:4 | Eb5:3 r:1 Eb5:8 r:4 | r:16",
    timpani: "1!:3 1:13 | % | % | 1:2 1 1 1 1:1 1 1 1 1! 1! 1! 1!",
  },
};

export default music({
  tempo: 144,
  voices: {
    ...BAND,
    melody: { instrument: fiddle, echo: 0.1, reverb: 0.3 },
    flute: { ...BAND.flute, level: 0 },
    box: { ...BAND.box, level: -8 },
    horn: { instrument: horn, level: -7, lowest: "E3", reverb: 0.35 },
    drum: { ...BAND.drum, level: -4 },
    bongo: { ...BAND.bongo, level: -7 },
    timpani: { instrument: timpani, level: -6, lowest: "E2", reverb: 0.25 },
    cymbal: { instrument: cymbal, level: -15 },
  },
  sections: [towering, lantern, looming],
});
