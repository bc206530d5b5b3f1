/** The tunes that close a level. Both are made from the lullaby. */

import { oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { handDrum, harp, musicBox, pluckedBass, shaker, woodFlute } from "./instruments.ts";

const skipping = { step: 0.11, reverb: 0.35 };
const sighing = { step: 0.15, reverb: 0.35 };

export default {
  won: oneShot(
    { seconds: 3, loudness: -17, reverbSeconds: 1.4 },
    phrase(woodFlute, "B4:2 D5:1 A5!:2 G5:1 E5 G5 A5 F#5:2 A5:1 G5!:9", skipping),
    phrase(harp, "G3+D4:3 G4+B4 C4+E4+G4 D4+A4 G3:1 D4 G4 B4 D5", { ...skipping, level: -3 }),
    phrase(musicBox, "r:12 B5:1 D6 G6 B6:3 G6?", { ...skipping, level: -4 }),
    phrase(pluckedBass, "G2:6 C3:3 D3 G2!:9", { ...skipping, level: -6 }),
    phrase(handDrum, "X.ox.oX.oxxxX", { ...skipping, lowest: "G3", level: -7 }),
    phrase(shaker, "x.ox.ox.ox.oXxoo", { ...skipping, level: -16 }),
  ),
  // It stops on the fifth, as a question, which invites another try.
  lost: oneShot(
    { seconds: 1.5, loudness: -23, reverbSeconds: 1.2 },
    phrase(musicBox, "F#5:1 E5 C5 B4", sighing),
    phrase(harp, "A3+E4:3 G3+E4", { ...sighing, level: -5 }),
  ),
} satisfies Bank;
