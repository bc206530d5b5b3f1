/**
 * Shots and their impacts. Dozens play at once, so each is brief, quiet and dull at the top, and
 * the three towers keep to different registers: a low pop, a twang and a light tap.
 */

import { hit, oneShot } from "../../../../tools/audio/compose.ts";
import { type Instrument, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { burst, metal, thump, whoosh } from "../../../audio/materials.ts";
import { mallet } from "./instruments.ts";

const bowstring: Instrument = [
  {
    wave: "saw",
    hertz: 294,
    bend: { semitones: 5, seconds: 0.02 },
    tremolo: { hertz: 38, depth: 0.5 },
    filter: { type: "low", hertz: 700, sweep: { from: 2600, seconds: 0.04 }, resonance: 2 },
    envelope: struck(0.3),
  },
];

const puff: Instrument = [
  {
    wave: "noise",
    filter: { type: "low", hertz: 1100, resonance: 2 },
    envelope: { attack: 0.003, decay: 0.07 },
  },
  {
    wave: "triangle",
    hertz: 440,
    bend: { semitones: 9, seconds: 0.006 },
    envelope: { attack: 0.003, decay: 0.06 },
    gain: 0.6,
  },
];

export default {
  cannon: oneShot(
    { seconds: 0.28, loudness: -27 },
    hit([thump(190, 0.17), burst(2000, 520, 0.26, 1)]),
  ),
  sniper: oneShot(
    { seconds: 0.32, loudness: -27 },
    hit(bowstring),
    hit(mallet(520), { level: -11 }),
    hit([whoosh(2400, 1100, 0.04, 0.2)], { level: -9 }),
  ),
  gun: oneShot({ seconds: 0.08, loudness: -35 }, hit(puff)),
  hit: oneShot(
    { seconds: 0.11, loudness: -35 },
    hit([...metal(587, 0.06), burst(2200, 900, 0.05, 0.8)]),
  ),
  armour: oneShot({ seconds: 0.16, loudness: -33 }, hit(metal(1480, 0.13))),
} satisfies Bank;
