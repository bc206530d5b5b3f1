/** The enemies' tricks. Those that call for an answer are louder than those that only go on. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import { type Instrument, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { crackle, metal, whoosh } from "../../../audio/materials.ts";
import { anvil, glass, mallet, spring, tick } from "./instruments.ts";

/** A shield gives like a bubble, where armour rings. */
const bubble: Instrument = [
  {
    wave: "sine",
    bend: { semitones: -5, seconds: 0.02 },
    modulator: { ratio: 0.5, index: 1, decay: 0.2 },
    envelope: { attack: 0.006, decay: 0.2 },
  },
];

const squeak: Instrument = [
  {
    wave: "triangle",
    bend: { semitones: -6, seconds: 0.02 },
    vibrato: { hertz: 34, semitones: 0.7 },
    envelope: { attack: 0.012, decay: 0.11 },
  },
];

/** A wound wheel let go. */
const zip: Instrument = [
  {
    wave: "pulse",
    hertz: 990,
    bend: { semitones: -20, seconds: 0.09 },
    tremolo: { hertz: 48, depth: 0.8 },
    filter: { type: "low", hertz: 2200 },
    envelope: { attack: 0.07, decay: 0.35 },
  },
];

/** A motor that stalls. */
const stall: Instrument = [
  {
    wave: "saw",
    hertz: 70,
    bend: { semitones: 26, seconds: 0.25 },
    tremolo: { hertz: 17, depth: 0.7 },
    filter: { type: "band", hertz: 500, sweep: { from: 1500, seconds: 0.2 }, resonance: 2 },
    envelope: struck(1.2),
    drive: 2,
  },
];

const shimmer: Instrument = [
  { wave: "sine", tremolo: { hertz: 14, depth: 0.5 }, envelope: { attack: 0.05, decay: 0.5 } },
];

export default {
  shield: oneShot({ seconds: 0.18, loudness: -36 }, phrase(bubble, "A5:1", { step: 0.1 })),
  "shield-down": oneShot(
    { seconds: 0.42, loudness: -28 },
    phrase(bubble, "A5!:1 E5 A4", { step: 0.055 }),
    hit([...metal(1760, 0.2), crackle(3400, 90, 0.35, 1)], { level: -4 }),
  ),
  sprint: oneShot({ seconds: 0.32, loudness: -33 }, hit(zip)),
  split: oneShot(
    { seconds: 0.44, loudness: -27 },
    hit([...mallet(260), crackle(800, 110, 0.25, 0.9)]),
    phrase(squeak, "A6:1.4 D7?:1 B6", { step: 0.06, at: 0.13, level: -3 }),
  ),
  heal: oneShot(
    { seconds: 0.44, loudness: -32 },
    phrase(tick, "E5?:1 E5? E5", { step: 0.04, level: -3 }),
    phrase(bubble, "D5:1 E5 A5", { step: 0.06, at: 0.12, reverb: 0.15 }),
  ),
  reveal: oneShot(
    { seconds: 0.6, loudness: -32 },
    hit([whoosh(500, 2200, 0.12, 0.25)], { level: -5 }),
    phrase(shimmer, "E5+B5:1", { step: 0.1, at: 0.06, reverb: 0.3 }),
    phrase(glass, "E6:1", { step: 0.1, at: 0.15, level: -7, reverb: 0.3 }),
  ),
  jam: oneShot(
    { seconds: 0.8, loudness: -24 },
    phrase(anvil, "G#4!:1.4 D5:1 G#4?", { step: 0.05 }),
    hit(stall, { at: 0.1, level: -1 }),
    hit(spring(165, 0.4), { at: 0.4, level: -9 }),
  ),
} satisfies Bank;
