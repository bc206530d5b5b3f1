/** Hidden Dangers: the lullaby on tiptoe in B minor, with gaps to listen in. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { musicBox, wisp } from "../instruments.ts";
import { BAND } from "./band.ts";

const TIPTOE = "D5:2 r F#5 r C#6!:3 r:1 B5:2 r | G5:2 r B5 r F#5:4 r";

const CREEPING = {
  bass: "1:1 r:3 5?:1 r:3 1:1 r:3 5?:1 r:3",
  plucks: "r:2 3?:2 r 5 r 3? r:1 5? 1:2",
  drum: "x..o............",
  block: "............o... | ......o......ox.",
};

const path: Section = {
  chords: "Bm | Em Bm | C | F#",
  parts: {
    ...CREEPING,
    melody: `${TIPTOE} | E5:2 r G5 r F#5:3 r:1 E5:2 r | C#5:2 r A#4 r:10`,
    owl: "r:16 | % | % | r:8 F#4:2 r:1 F#4?:1 F#4:4",
  },
};

const eyes: Section = {
  chords: "Gm | Bm | Gm | F#7",
  parts: {
    ...CREEPING,
    wisp: "Bb4:4 D5 A5 G5 | F#5:12 r:4 | Bb5:6 A5:2 G5:4 D5 | E5:8 C#5:6 r:2",
    melody: "r:16 | r:8 B5?:1 D6? F#6?:6 | r:16 | r:8 F#6?:1 E6? C#6? A#5?:5",
    pad: "1+3+5:16",
    shaker: "..o...o...o..oo.",
  },
};

const onward: Section = {
  chords: "Bm | Em Bm | G C | F#",
  parts: {
    ...CREEPING,
    melody: `${TIPTOE} | G5:2 B5 D6 r E6!:2 C6 G5 r | F#5:2 r A#5 r C#6:4 r`,
    flute: "F#4?:14 r:2 | G4?:8 F#4? | B4?:8 C5? | A#4?:10 r:6",
    bongo: "......o.......o. | ......o...o.o.x.",
    shaker: "..o...o...o..oo.",
  },
};

export default music({
  tempo: 88,
  voices: {
    ...BAND,
    melody: { instrument: musicBox, echo: 0.3, reverb: 0.5 },
    wisp: { instrument: wisp, level: -2, echo: 0.25, reverb: 0.5, hold: 0.98 },
    flute: { ...BAND.flute, level: -7 },
    plucks: { ...BAND.plucks, level: -6 },
  },
  sections: [path, eyes, onward],
});
