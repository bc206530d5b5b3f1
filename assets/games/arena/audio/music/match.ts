/**
 * Four on the floor under the floodlights. The theme drops to a squelching riff while the stands
 * stamp, opens into an anthem in G, and returns with everything playing.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_EIGHT_BARS } from "../../../../audio/drums.ts";
import {
  BAND,
  FOUR_ON_THE_FLOOR,
  JINK,
  OFFBEAT_CHORDS,
  OFFBEATS,
  RECOIL,
  RISE_IN_THE_EIGHTH_BAR,
} from "./band.ts";

const BACKBEAT = "....X.......X... | % | % | ....X.......X.xx";
const IN_THREES = "1!:1 5 8 10! 5 8 12! 8 1 5! 8 10 12! 10 8 5";

const theme: Section = {
  chords: "Em | C | G | D | Em | C | Am Bm | Em",
  parts: {
    melody: `
      ${JINK} | ${RECOIL} | D5:3 B4 D5:2 E5:1 G5:3 B5!:4 | A5:3 G5 F#5:2 A5:6 r:2
      ${JINK} | ${RECOIL} | C5:3 E5 A5:2 B5!:3 F#5 D5:2 | E5!:10 r:6`,
    chords: OFFBEAT_CHORDS,
    arpeggio: "r:16 | % | % | r:8 1:1 5 8 10 12 10 8 5",
    bass: "r:1 1? 1! 1 r 1? 1! 1 r 1? 1! 1 r 1? 8! 1",
    kick: FOUR_ON_THE_FLOOR,
    clap: BACKBEAT,
    hat: "o.Xoo.Xoo.Xoo.Xo",
    cymbal: CRASH_EVERY_EIGHT_BARS,
  },
};

const PROWL = "E4!:2 E4:1 B3 r E4 G4!:2 E4:1 r A4 Bb4! A4 G4 E4:2";

const circling: Section = {
  chords: "Em | Em | F | Em | Em | Em | C | D",
  parts: {
    riff: `
      ${PROWL} | E4!:2 E4:1 B3 r E4 D5!:2 B4:1 r G4 A4 B4:4
      F4!:2 F4:1 C4 r F4 A4!:2 F4:1 r B4 C5! B4 A4 F4:2 | E4!:2 E4:1 B3 r D4 E4!:4 r:6
      ${PROWL} | E4!:2 E4:1 B3 r E4 D5!:2 B4:1 r G4 A4 B4:4
      C5!:2 C5:1 G4 r C5 E5!:2 C5:1 r G4 C5 E5! C5 G4:2 | D5!:1 A4 D5 F#5! D5 A4 F#5! D5 A5!:4 r`,
    melody: "r:16 | % | % | r:10 B5?:1 r G5? r E5?:2",
    pad: "1+5:16",
    bass: "1!:3 1 1:2 r 1 8! 1",
    kick: "X..x..X...X.X... | % | % | % | X...X...X...X... | % | % | X...X...X.x.X.x.",
    clap: BACKBEAT,
    toms: "r:16 | % | % | r:10 B3:1 B3 G3 G3 E3!:2",
    snare: "r:16 | % | % | % | % | % | o.o.o.o.o.o.x.x. | ooooxoxoxxxxXXXX",
    hat: "xoXoxoXoxoXoxoXo",
    riser: RISE_IN_THE_EIGHTH_BAR,
  },
};

const anthem: Section = {
  chords: "C | D | G | Em | C | D | Bsus4 | B",
  parts: {
    melody: `
      G5!:6 E5 G5:2 A5 | A5:6 F#5 D5:4 | B5!:6 G5 A5:2 B5 | G5:3 F#5 E5:8 r:2
      G5:6 E5 G5:2 C6! | D6!:6 A5 F#5:2 A5 | B5!:12 A5:2 G5 | F#5:6 D#5 B4:4`,
    pad: "1+3+5:16",
    arpeggio: IN_THREES,
    bass: "1!:2 8 1 8 1! 8 1 8:1 5",
    kick: FOUR_ON_THE_FLOOR,
    clap: BACKBEAT,
    openHat: OFFBEATS,
    cymbal: CRASH_EVERY_EIGHT_BARS,
    riser: RISE_IN_THE_EIGHTH_BAR,
  },
};

const charge: Section = {
  chords: theme.chords,
  parts: {
    ...theme.parts,
    arpeggio: IN_THREES,
    riff: "r:16 | % | % | % | % | % | % | r:8 E4:1 G4 A4 Bb4! A4 G4 E4 D4",
    snare: BACKBEAT,
    openHat: OFFBEATS,
  },
};

export default music({ tempo: 132, voices: BAND, sections: [theme, circling, anthem, charge] });
