/**
 * Sounds that last as long as their cause. They play under everything else, so they are quiet and
 * dull. An engine is a train of separate piston strokes, which is what makes it chug.
 */

import { phrase, pulses, sustained } from "../../../../tools/audio/compose.ts";
import { type Instrument, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { woodblock } from "../../../audio/drums.ts";
import { crackle, metal } from "../../../audio/materials.ts";

const seconds = 1.8;

/** One stroke, with the exhaust resonating at `hertz`. */
function piston(hertz: number): Instrument {
  const envelope = { attack: 0.005, decay: 0.13 };
  return [
    { wave: "saw", hertz: hertz / 4, filter: { type: "low", hertz, resonance: 2.5 }, envelope },
    { wave: "noise", filter: { type: "band", hertz, resonance: 2.5 }, envelope, gain: 0.7 },
  ];
}

const trackLink: Instrument = [
  ...metal(690, 0.05),
  {
    wave: "noise",
    filter: { type: "band", hertz: 1300, resonance: 2 },
    envelope: struck(0.06),
    gain: 2,
  },
];

/** Swells that overlap into a steady hiss. */
function scrape(hertz: number, resonance: number): Instrument {
  const envelope = { attack: 0.2, decay: 1, sustain: 1, release: 0.9 };
  const sweep = { from: hertz * 1.2, seconds: 0.3 };
  return [{ wave: "noise", filter: { type: "band", hertz, resonance, sweep }, envelope }];
}

export default {
  "engine-idle": sustained(
    { seconds, loudness: -39 },
    pulses(piston(340), { seconds, count: 20, unevenness: 0.3 }),
    pulses(piston(440), { seconds, count: 10, unevenness: 0.2, level: -7 }),
  ),
  "engine-drive": sustained(
    { seconds, loudness: -34 },
    pulses(piston(392), { seconds, count: 44, unevenness: 0.25 }),
    pulses(piston(588), { seconds, count: 22, unevenness: 0.3, level: -6 }),
    pulses(trackLink, { seconds, count: 16, unevenness: 0.5, level: -10 }),
  ),
  slide: sustained(
    { seconds, loudness: -32 },
    pulses(scrape(2100, 1.8), { seconds, count: 7 }),
    pulses(scrape(1175, 22), { seconds, count: 5, level: -3 }),
    pulses([crackle(4000, 90, 0.8, 1)], { seconds, count: 6, unevenness: 0.6, level: -9 }),
  ),
  ticking: sustained(
    { seconds, loudness: -32, reverbSeconds: 0.6 },
    phrase(woodblock, "D6!:1 G5 D6 G5", { step: seconds / 4, reverb: 0.25 }),
    phrase(metal(2349, 0.04), ".x.o.x.o", { step: seconds / 8, level: -14 }),
  ),
} satisfies Bank;
