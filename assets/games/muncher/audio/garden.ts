/** The garden and its keepers. These happen away from the player's eye, and mostly stay quiet. */

import { hit, oneShot, phrase, pulses, sustained } from "../../../../tools/audio/compose.ts";
import { type Instrument, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { woodblock } from "../../../audio/drums.ts";
import { marimba } from "../../../audio/instruments.ts";
import { crackle, whoosh } from "../../../audio/materials.ts";
import { droplet, slideWhistle } from "./instruments.ts";

/** A hinge sticks and slips a few dozen times a second, and each slip rings the door. */
const hinge: Instrument = [780, 1450].map((hertz) => ({
  wave: "saw",
  hertz: 95,
  bend: { semitones: -16, seconds: 0.14 },
  vibrato: { hertz: 9, semitones: 1 },
  filter: { type: "band", hertz, sweep: { from: hertz * 0.75, seconds: 0.2 }, resonance: 9 },
  envelope: { attack: 0.16, decay: 0.6 },
}));

const paw: Instrument = [
  { wave: "noise", filter: { type: "band", hertz: 1300, resonance: 4 }, envelope: struck(0.045) },
];

export default {
  "keeper-leaves": oneShot({ seconds: 0.5, loudness: -31 }, hit(hinge, { reverb: 0.15 })),
  "keeper-home": oneShot(
    { seconds: 0.5, loudness: -29 },
    phrase(woodblock, "A4:1 D4", { step: 0.07, reverb: 0.2 }),
    phrase(marimba, "D4+A4:1", { step: 0.1, at: 0.14, level: -2, reverb: 0.2 }),
  ),
  chase: oneShot(
    { seconds: 0.7, loudness: -26 },
    phrase(slideWhistle(-5, 0.03), "A5:1 r:0.5 D6!:2", { step: 0.09, reverb: 0.35 }),
  ),
  tunnel: oneShot(
    { seconds: 0.42, loudness: -30 },
    hit([whoosh(1800, 600, 0.08, 0.4), crackle(2600, 160, 0.3, 0.3)]),
    hit(droplet(440, 0.16), { at: 0.12, level: -4, reverb: 0.3 }),
  ),
  bump: oneShot(
    { seconds: 0.14, loudness: -38 },
    hit([
      {
        wave: "triangle",
        hertz: 262,
        bend: { semitones: 7, seconds: 0.02 },
        envelope: struck(0.1),
      },
      crackle(1100, 250, 0.12, 0.35),
    ]),
  ),
  "fright-ending": sustained(
    { seconds: 1.08, loudness: -27 },
    phrase(woodblock, "D6!:1 A5 D6 A5 D6! A5 D6 A5", { step: 0.135, at: 0.02, reverb: 0.1 }),
  ),
  scurry: sustained(
    { seconds: 1.08, loudness: -37 },
    pulses(paw, { seconds: 1.08, count: 16, unevenness: 0.45 }),
    phrase(marimba, "A5?:1 C6? G5? D6? A5? G5? C6? D6?", { step: 0.135, at: 0.03, level: -5 }),
  ),
} satisfies Bank;
