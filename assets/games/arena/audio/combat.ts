/** Shells and what they meet. Ten tanks may fire at once, so shots are brief and quiet. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import { type Layer, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { blast, burst, crackle, metal, thump } from "../../../audio/materials.ts";
import { blip, crowd, powerDown } from "./instruments.ts";

/** A coil discharging: a tone that dives two octaves to `hertz`. */
function zap(hertz: number, decay: number): Layer {
  return {
    wave: "saw",
    hertz,
    bend: { semitones: 24, seconds: decay / 7 },
    filter: { type: "low", hertz: 1100, sweep: { from: 5000, seconds: decay / 5 }, resonance: 2 },
    envelope: struck(decay),
  };
}

const forceField: Layer = {
  wave: "sine",
  hertz: 1320,
  bend: { semitones: -10, seconds: 0.03 },
  modulator: { ratio: 1.5, index: 1.2, decay: 0.4 },
  tremolo: { hertz: 42, depth: 0.6 },
  envelope: struck(0.36),
};

export default {
  fire: oneShot(
    { seconds: 0.3, loudness: -25 },
    hit([zap(247, 0.26), thump(165, 0.13), burst(4000, 800, 0.12, 0.6)]),
  ),
  "power-fire": oneShot(
    { seconds: 0.43, loudness: -22 },
    hit([{ ...zap(165, 0.42), drive: 3 }, zap(249, 0.38), thump(125, 0.22)]),
    hit([burst(6000, 700, 0.3, 1), crackle(3200, 180, 0.35, 0.6)], { level: -5 }),
  ),
  dry: oneShot({ seconds: 0.1, loudness: -38 }, phrase(metal(830, 0.03), "Xo", { step: 0.04 })),
  hit: oneShot(
    { seconds: 0.36, loudness: -23 },
    hit([...metal(415, 0.28), thump(180, 0.12), burst(5000, 1200, 0.1, 0.9)]),
    hit([crackle(3600, 130, 0.3, 1)], { at: 0.02, level: -10 }),
  ),
  deflect: oneShot({ seconds: 0.34, loudness: -27 }, hit([forceField, ...metal(1976, 0.06)])),
  miss: oneShot(
    { seconds: 0.18, loudness: -34 },
    hit([burst(2200, 600, 0.13, 1), crackle(2400, 110, 0.16, 0.4)]),
  ),
  // The blast, the machine's last whine, and the stands rising to it.
  destroy: oneShot(
    { seconds: 1.9, loudness: -17, reverbSeconds: 1.5 },
    hit(blast(0.75), { reverb: 0.25 }),
    hit(powerDown(165, 0.8), { at: 0.06, level: -7 }),
    phrase(metal(740, 0.12), "X..x.o.o", { step: 0.055, at: 0.25, level: -15 }),
    hit(crowd(0.55, 3), { at: 0.15, level: -8, reverb: 0.4 }),
  ),
  "power-appear": oneShot(
    { seconds: 0.9, loudness: -25, echoSeconds: 0.17 },
    phrase(blip, "B5:1 E6 F#6? B6", { step: 0.06, echo: 0.4, reverb: 0.3 }),
  ),
  "power-take": oneShot(
    { seconds: 0.9, loudness: -20 },
    phrase(blip, "E4:1 B4 E5 G5 B5 B5+E6!", { step: 0.04, echo: 0.3, reverb: 0.25 }),
    hit([{ ...zap(330, 0.9), bend: { semitones: -12, seconds: 0.08 }, drive: 3 }], { level: -2 }),
    hit([crackle(3800, 150, 0.6, 1)], { at: 0.18, level: -12 }),
  ),
} satisfies Bank;
