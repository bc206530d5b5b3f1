/** The fight with Fear. Its roar is an owl's hoot made huge, and shrinks back to one. */

import { hit, oneShot, phrase, sustained } from "../../../../tools/audio/compose.ts";
import { type Instrument, type Layer, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { burst, crackle, thump, whoosh } from "../../../audio/materials.ts";
import { dulcimer, hoot, musicBox } from "./instruments.ts";
import { creak, glide, knock } from "./materials.ts";

/** A rough voice at `hertz`, through a throat that closes on `vowel` hertz. */
function growl(hertz: number, vowel: number, decay: number): Layer {
  return {
    wave: "saw",
    hertz,
    bend: { semitones: 6, seconds: decay / 4 },
    vibrato: { hertz: 31, semitones: 1.1 },
    filter: { type: "band", hertz: vowel, sweep: { from: vowel * 2, seconds: 0.5 }, resonance: 3 },
    envelope: { attack: decay / 12, decay },
    drive: 2.5,
  };
}

const beat: Instrument = [
  { ...thump(95, 0.16), gain: 0.5 },
  {
    wave: "triangle",
    hertz: 270,
    bend: { semitones: 5, seconds: 0.03 },
    envelope: { attack: 0.006, decay: 0.13 },
    filter: { type: "low", hertz: 700 },
  },
  { wave: "noise", envelope: struck(0.1), filter: { type: "band", hertz: 380, resonance: 3 } },
];

export default {
  symbol: oneShot({ seconds: 0.16, loudness: -36 }, hit([glide(659, -3, 0.15)])),
  strike: oneShot(
    { seconds: 0.28, loudness: -23 },
    phrase(dulcimer, "E5+B5:1", { step: 0.1 }),
    hit([whoosh(1500, 4500, 0.02, 0.12)], { level: -7 }),
    hit(knock(494, 0.07), { level: -4 }),
  ),
  "boss-strike": oneShot(
    { seconds: 0.7, loudness: -18 },
    hit([whoosh(2600, 600, 0.06, 0.2)], { level: -3 }),
    hit([thump(130, 0.3), burst(4000, 600, 0.5, 1), crackle(1300, 80, 0.6, 0.6)], { at: 0.07 }),
    hit([growl(82, 480, 0.6)], { at: 0.05, level: -3 }),
  ),
  roar: oneShot(
    { seconds: 1.7, loudness: -17, reverbSeconds: 1.5 },
    hit([growl(73, 420, 2.4), growl(104, 760, 2)], { reverb: 0.35 }),
    phrase(hoot, "E4+F4:2 E4+Bb4:7", { step: 0.12, level: -3, reverb: 0.4 }),
    hit([whoosh(2600, 700, 0.3, 1.6)], { level: -6 }),
  ),
  "boss-falls": oneShot(
    { seconds: 2.8, loudness: -18, reverbSeconds: 1.5 },
    hit([thump(110, 0.5), burst(5000, 500, 1.2, 1), crackle(1200, 60, 1.8, 0.7)]),
    hit([growl(82, 480, 1.2), creak(45, 600, 0.8)], { level: -2, reverb: 0.3 }),
    phrase(hoot, "E4:4 G4:3 B4 D5:2 r:5 G5?:1 r G5?:2", { step: 0.09, at: 0.4, level: -3 }),
    phrase(musicBox, "B6:1 G6 E6 D6 B5 G5", { step: 0.1, at: 1, level: -8, reverb: 0.5 }),
  ),
  heartbeat: sustained(
    { seconds: 1.44, loudness: -31 },
    phrase(beat, "X.x.....X.x.....", { step: 0.09 }),
  ),
} satisfies Bank;
