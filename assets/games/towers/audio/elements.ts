/**
 * Fire, ice, shells and lightning. Like the other shots they are brief and quiet, and each has a
 * texture of its own: a breath, a glassy shimmer, a hollow tube and a buzz.
 */

import { hit, oneShot, phrase, pulses, sustained } from "../../../../tools/audio/compose.ts";
import { type Instrument, type Layer, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { burst, crackle, thump, whoosh } from "../../../audio/materials.ts";
import { glass } from "./instruments.ts";

const seconds = 1.08;

/** It swells slowly, so that a stream of jets runs together into one roar. */
const jet: Layer = {
  wave: "noise",
  filter: { type: "band", hertz: 520, sweep: { from: 1000, seconds: 0.08 }, resonance: 1.2 },
  envelope: { attack: 0.05, decay: 0.5 },
  drive: 1.5,
};

const tube: Instrument = [
  {
    wave: "sine",
    hertz: 370,
    bend: { semitones: -12, seconds: 0.035 },
    envelope: { attack: 0.004, decay: 0.24 },
    drive: 1.6,
  },
  {
    wave: "noise",
    filter: { type: "band", hertz: 440, resonance: 6 },
    envelope: struck(0.28),
    gain: 0.7,
  },
];

const buzz: Layer = {
  wave: "saw",
  hertz: 110,
  bend: { semitones: 14, seconds: 0.025 },
  vibrato: { hertz: 61, semitones: 3 },
  filter: { type: "band", hertz: 1300, sweep: { from: 2600, seconds: 0.05 }, resonance: 2 },
  envelope: { attack: 0.002, decay: 0.34 },
  drive: 3,
};

/** A swell of a steady hum. Each holds whole cycles, so that the swells overlap in phase. */
const glow: Instrument = [1, 1.5, 2, 3].map((ratio) => ({
  wave: "triangle",
  hertz: (80 / (seconds / 4)) * ratio,
  filter: { type: "low", hertz: 2000 },
  envelope: { attack: 0.2, decay: 1, sustain: 0.9, release: 0.6 },
  gain: 1 / ratio,
}));

export default {
  flame: oneShot({ seconds: 0.3, loudness: -35 }, hit([jet, crackle(2000, 50, 0.4, 0.25)])),
  frost: oneShot(
    { seconds: 0.44, loudness: -34 },
    hit([whoosh(4200, 2000, 0.06, 0.5)]),
    phrase(glass, "A6?:1 E6", { step: 0.05, at: 0.02, level: -4 }),
  ),
  freeze: oneShot(
    { seconds: 0.42, loudness: -31 },
    hit([crackle(3000, 170, 0.25, 1)], { level: -3 }),
    phrase(glass, "D6?:1 A6? B6 E7", { step: 0.025 }),
  ),
  mortar: oneShot({ seconds: 0.28, loudness: -29 }, hit(tube)),
  blast: oneShot(
    { seconds: 0.44, loudness: -27 },
    hit([thump(120, 0.24), burst(2600, 560, 0.6, 1.4)]),
    hit([crackle(1200, 70, 0.5, 1)], { at: 0.06, level: -10 }),
  ),
  coil: oneShot({ seconds: 0.26, loudness: -31 }, hit([buzz])),
  // It always comes with "coil", so it is only the faint sputter at that sound's end.
  arc: oneShot({ seconds: 0.26, loudness: -42 }, hit([crackle(3200, 110, 0.25, 1)], { at: 0.06 })),
  beam: sustained(
    { seconds, loudness: -39 },
    pulses(glow, { seconds, count: 4 }),
    pulses([crackle(2600, 90, 0.3, 1)], { seconds, count: 9, unevenness: 0.4, level: -14 }),
  ),
} satisfies Bank;
