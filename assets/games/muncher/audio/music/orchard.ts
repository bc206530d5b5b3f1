/**
 * The motif by daylight: a bossa nova in F. At 120 beats a minute an orange is eaten every half
 * beat, and eighteen bars loop cleanly at exactly that tempo.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { fife } from "../../../../audio/instruments.ts";
import { shaker } from "../instruments.ts";
import { BAND } from "./band.ts";

const voices = {
  ...BAND,
  melody: { instrument: fife, level: -1, echo: 0.08, reverb: 0.26 },
  guitar: { ...BAND.guitar, level: -5, hold: 0.85 },
  blocks: { ...BAND.blocks, level: -16, lowest: "C5" },
  shaker: { instrument: shaker, level: -18 },
};

const STROLL = "C5:2 r F5 r A5 G5 A5 C6!";

const RHYTHM = {
  guitar: "3+5+7:4 3+5+7?:2 3+5+7:4 3+5+7?:6 | r:2 3+5+7:4 3+5+7?:4 3+5+7:2 3+5+7?:4",
  bass: "1!:6 1?:2 5:6 5?:2",
  kick: "x.....o.x.....o.",
  blocks: "x.....x.....x... | ....x.....x.....",
  shaker: "x.o.X.o.x.o.X.oo",
};

const sunshine: Section = {
  chords: "Fmaj7 | Dm7 | Gm7 | C7 | Fmaj7 | Dm7 | Gm7 C7 | Fmaj7",
  parts: {
    ...RHYTHM,
    melody: `
      ${STROLL} | r:2 A5:4 G5:2 F5 D5:6 | Bb4:2 r D5 r G5 F5 G5 Bb5 | r:2 A5:4 G5:8 r:2
      ${STROLL} | r:2 D6:4 C6:2 A5 F5:6 | G5:4 Bb5:2 D5 E5:4 G5 | F5:10 r:6`,
    marimba: "r:16 | % | % | r:10 5:2 3 1",
  },
};

const shade: Section = {
  chords: "Bbmaj7 | C7 | Am7 | Dm7 | Gm7 | C7 | Am7 | D7 | Gm7 | C7",
  parts: {
    ...RHYTHM,
    vibes: `
      D5:6 F5 A5:4 | G5:6 E5:4 C5:2 D5 E5 | C5:6 E5 G5:4 | F5:6 D5:4 A4:2 C5 D5
      Bb4:2 D5 F5 A5:4 G5:2 F5:4 | E5:2 G5 Bb5 D6:4 C6:6 | r:16 | % | % | %`,
    counter: "D4:16 | E4 | G4 | F4 | F4 | E4:12 r:4 | r:16 | % | % | %",
    melody: `
      r:16 | % | % | % | % | %
      C6:6 A5:4 G5:2 E5:4 | F#5:6 A5:4 C6:2 A5:4 | Bb5:4 G5:2 D5:4 F5:6 | E5:4 G5 r:8`,
  },
};

export default music({ tempo: 120, voices, sections: [sunshine, shade] });
