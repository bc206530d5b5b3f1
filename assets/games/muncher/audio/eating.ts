/** Food. Seeds and oranges are heard for minutes, so they are tiny, round and dull on top. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Instrument } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { woodblock } from "../../../audio/drums.ts";
import { bell, marimba } from "../../../audio/instruments.ts";
import { burst, crackle, whoosh } from "../../../audio/materials.ts";
import { droplet, mutedTrumpet, slideWhistle, vibraphone } from "./instruments.ts";

const crunch: Instrument = [crackle(1900, 420, 0.11, 1), burst(2600, 900, 0.05, 0.5)];

/** Too short to have much of a pitch, so that it cannot quarrel with the tune just below. */
function nibble(hertz: number): Instrument {
  return [
    {
      wave: "sine",
      hertz,
      bend: { semitones: -3, seconds: 0.008 },
      envelope: { attack: 0.004, decay: 0.075 },
    },
    {
      wave: "noise",
      filter: { type: "band", hertz: hertz * 2, resonance: 3 },
      envelope: { attack: 0.003, decay: 0.03 },
      gain: 0.18,
    },
  ];
}

export default {
  "nibble-high": oneShot({ seconds: 0.1, loudness: -34 }, hit(nibble(1175))),
  "nibble-low": oneShot({ seconds: 0.1, loudness: -34 }, hit(nibble(1047))),
  orange: oneShot(
    { seconds: 0.18, loudness: -30 },
    hit(droplet(698, 0.13)),
    hit(droplet(1047, 0.08), { at: 0.045, level: -9 }),
    hit([crackle(1600, 300, 0.12, 1)], { level: -13 }),
  ),
  "empty-step": oneShot({ seconds: 0.08, loudness: -39 }, phrase(woodblock, "F4:1", { step: 0.1 })),
  chilli: oneShot(
    { seconds: 1, loudness: -20 },
    phrase(crunch, "X.x", { step: 0.04, level: -3 }),
    hit([whoosh(350, 1800, 0.16, 1), crackle(2600, 90, 0.9, 0.5)], { at: 0.1, reverb: 0.2 }),
    phrase(slideWhistle(-12, 0.08), "D6:3", { step: 0.1, at: 0.12, level: -4, reverb: 0.25 }),
  ),
  "fruit-appears": oneShot(
    { seconds: 0.9, loudness: -24 },
    hit(droplet(587, 0.14), { level: -3 }),
    phrase(bell, "A5:1 C6? G6", { step: 0.08, at: 0.06, reverb: 0.35 }),
  ),
  "fruit-eaten": oneShot(
    { seconds: 0.9, loudness: -21 },
    hit([...crunch, ...droplet(523, 0.15)], { level: -4 }),
    phrase(marimba, "D5:1 G5 A5 D6!", { step: 0.055, at: 0.07, reverb: 0.25 }),
    phrase(bell, "A6:1", { step: 0.1, at: 0.235, level: -7, reverb: 0.3 }),
  ),
  // A cork pops, and the keeper yelps.
  "keeper-eaten": oneShot(
    { seconds: 0.7, loudness: -20 },
    hit([...droplet(392, 0.16), burst(2400, 700, 0.06, 0.6)], { level: -1 }),
    phrase(mutedTrumpet, "A5!:1 D5", { step: 0.08, at: 0.06, level: -2, reverb: 0.2 }),
    phrase(vibraphone, "A5+D6:1", { step: 0.1, at: 0.22, level: -3, reverb: 0.3 }),
  ),
} satisfies Bank;
