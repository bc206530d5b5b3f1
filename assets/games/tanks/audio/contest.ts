/** What only versus and teams sound: the countdown, the verdict, the walls and the mortar. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Layer } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { snare, timpani } from "../../../audio/drums.ts";
import { brass, trumpet } from "../../../audio/instruments.ts";
import { blast, crackle, metal, thump } from "../../../audio/materials.ts";
import { eagleCry, klaxon } from "./destruction.ts";

const fallingShell: Layer = {
  wave: "sine",
  hertz: 900,
  bend: { semitones: 14, seconds: 0.6 },
  vibrato: { hertz: 9, semitones: 0.2 },
  envelope: { attack: 0.25, decay: 1.2 },
};

const tight = { step: 0.09, reverb: 0.2 };

export default {
  count: oneShot(
    { seconds: 0.4, loudness: -20, reverbSeconds: 0.4 },
    phrase(brass, "D4+A4!:1", tight),
    phrase(timpani, "D3!:1", { ...tight, level: -3 }),
  ),
  "bout-over": oneShot(
    { seconds: 1.1, loudness: -17, reverbSeconds: 0.7 },
    phrase(trumpet, "D5:1 D5 D5 G5!:4", tight),
    phrase(brass, "r:3 G3+D4+G4!:4", { ...tight, level: -4 }),
    phrase(snare, "oxxX", { ...tight, level: -8 }),
  ),
  "wall-alarm": oneShot(
    { seconds: 0.9, loudness: -19, reverbSeconds: 0.5 },
    phrase([klaxon], "D4+Ab4:2 r:1 D4+Ab4:2", { step: 0.14, reverb: 0.2 }),
  ),
  "wall-lands": oneShot(
    { seconds: 0.8, loudness: -17.5, reverbSeconds: 0.7 },
    hit([thump(70, 0.6)], { level: -3, reverb: 0.25 }),
    hit(metal(294, 0.8), { level: -3, reverb: 0.3 }),
    hit([crackle(700, 50, 0.7, 1)], { at: 0.05, level: -6 }),
  ),
  "eagle-hit": oneShot(
    { seconds: 0.8, loudness: -16, reverbSeconds: 0.6 },
    hit(blast(0.5), { level: -3 }),
    hit([{ ...eagleCry, envelope: { attack: 0.03, decay: 0.7 } }], { at: 0.04, reverb: 0.3 }),
  ),
  "mortar-fire": oneShot(
    { seconds: 0.9, loudness: -23 },
    hit([thump(130, 0.15)]),
    hit([fallingShell], { at: 0.1, level: -9 }),
  ),
  "mortar-lands": oneShot({ seconds: 0.45, loudness: -20 }, hit(blast(0.45))),
} satisfies Bank;
