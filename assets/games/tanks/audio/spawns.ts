/** Things coming on to the field. Enemies sound low and uneasy, friends rise through a chord. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Layer } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { bell, fife, horn, marimba, pluck } from "../../../audio/instruments.ts";
import { whoosh } from "../../../audio/materials.ts";

const warp: Layer = {
  wave: "saw",
  bend: { semitones: -7, seconds: 0.14 },
  tremolo: { hertz: 15, depth: 0.8 },
  filter: { type: "low", hertz: 1600, sweep: { from: 350, seconds: 0.2 }, resonance: 3 },
  envelope: { attack: 0.28, decay: 0.6 },
};

export default {
  "enemy-appears": oneShot(
    { seconds: 0.7, loudness: -28 },
    phrase([warp], "G3+Db4:1", { step: 0.4, reverb: 0.25 }),
    hit([whoosh(400, 1800, 0.28, 0.5)], { level: -7 }),
  ),
  "player-appears": oneShot(
    { seconds: 0.9, loudness: -23 },
    phrase(pluck, "G4?:1 D5? G5 A5 D6 G6", { step: 0.06, echo: 0.3, reverb: 0.3 }),
    phrase([warp], "G4+D5:1", { step: 0.4, level: -4, reverb: 0.3 }),
    hit([whoosh(700, 4500, 0.3, 0.5)], { level: -10 }),
  ),
  "bonus-appears": oneShot(
    { seconds: 0.85, loudness: -20 },
    phrase(bell, "D6:1 G6 F6? Bb6:2 G6?:1 D7?", { step: 0.06, echo: 0.3, reverb: 0.3 }),
    phrase(marimba, "G5:3 D6", { step: 0.06, level: -5 }),
  ),
  borrow: oneShot(
    { seconds: 0.95, loudness: -20 },
    phrase(horn, "F4:1 Bb4:2", { step: 0.1, reverb: 0.25 }),
    phrase(fife, "F5:1 Bb5:3", { step: 0.1, at: 0.3, reverb: 0.3 }),
    phrase(bell, "D6:1", { step: 0.1, at: 0.4, level: -7, reverb: 0.3 }),
  ),
} satisfies Bank;
