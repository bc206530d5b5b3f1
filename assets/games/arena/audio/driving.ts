/** How the robots arrive and get about: electric motors, jets and rubber on a steel floor. */

import { hit, oneShot, phrase, pulses, sustained } from "../../../../tools/audio/compose.ts";
import type { Instrument } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { burst, metal, thump, whoosh } from "../../../audio/materials.ts";
import { blip } from "./instruments.ts";

const seconds = 1.8;

const turbine: Instrument = [
  {
    wave: "saw",
    hertz: 494,
    bend: { semitones: -17, seconds: 0.1 },
    filter: { type: "low", hertz: 1500, resonance: 2 },
    envelope: { attack: 0.06, decay: 0.55 },
  },
];

const tyre: Instrument = [
  {
    wave: "triangle",
    hertz: 1050,
    bend: { semitones: 3, seconds: 0.12 },
    vibrato: { hertz: 47, semitones: 0.7 },
    envelope: { attack: 0.03, decay: 0.42 },
    gain: 0.6,
  },
  whoosh(2000, 1200, 0.03, 0.4),
];

/** One turn of a motor. Many overlap to make its whirr. */
const winding: Instrument = [
  {
    wave: "saw",
    hertz: 165,
    filter: { type: "band", hertz: 560, resonance: 1.6 },
    envelope: { attack: 0.03, decay: 0.22 },
  },
  { ...whoosh(700, 900, 0.03, 0.2), gain: 0.5 },
];

export default {
  spawn: oneShot(
    { seconds: 0.7, loudness: -26 },
    hit([whoosh(500, 3600, 0.18, 0.25)], { level: -5 }),
    phrase(blip, "E4?:1 B4? E5 B5!", { step: 0.06, echo: 0.2, reverb: 0.3 }),
  ),
  nitro: oneShot(
    { seconds: 0.44, loudness: -26 },
    hit([whoosh(600, 2600, 0.07, 0.55), burst(2400, 600, 0.2, 0.7)]),
    hit(turbine, { level: -4 }),
  ),
  skid: oneShot({ seconds: 0.34, loudness: -32 }, hit(tyre)),
  bump: oneShot(
    { seconds: 0.24, loudness: -28 },
    hit([thump(170, 0.14), ...metal(277, 0.2), burst(1800, 600, 0.08, 0.7)]),
  ),
  motors: sustained(
    { seconds, loudness: -39 },
    pulses(winding, { seconds, count: 27, unevenness: 0.15 }),
    pulses(metal(990, 0.03), { seconds, count: 18, unevenness: 0.4, level: -14 }),
  ),
} satisfies Bank;
