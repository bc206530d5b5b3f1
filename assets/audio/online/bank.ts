/** A room's sounds: each picture message has its own short call, so that it is known by ear. */

import { oneShot, phrase } from "../../../tools/audio/compose.ts";
import type { Bank } from "../../../tools/audio/sound.ts";
import { woodblock } from "../drums.ts";
import { bell, brass, fife, marimba } from "../instruments.ts";

const CALL = { seconds: 0.7, loudness: -22, reverbSeconds: 0.5 };

export default {
  here: oneShot(CALL, phrase(fife, "D6:2 B5:3", { step: 0.07, reverb: 0.2 })),
  help: oneShot(CALL, phrase(fife, "A5:1 Eb6 A5 Eb6:2", { step: 0.07, reverb: 0.2 })),
  wait: oneShot(
    CALL,
    phrase(woodblock, "D6:2 G5 D6", { step: 0.07 }),
    phrase(marimba, "D5:2 G4 D5", { step: 0.07, level: -4 }),
  ),
  go: oneShot(CALL, phrase(brass, "G4:1 B4 D5+G5:3", { step: 0.06, reverb: 0.2 })),
  thanks: oneShot(CALL, phrase(bell, "B5:2 G5+D6:2", { step: 0.06, reverb: 0.25 })),
  cheer: oneShot(
    CALL,
    phrase(marimba, "G5:1 B5 D6 G6:2", { step: 0.05, reverb: 0.2 }),
    phrase(bell, "r:3 G6:2", { step: 0.05, level: -6 }),
  ),
  arrive: oneShot(CALL, phrase(marimba, "G4:2 D5 G5+B5", { step: 0.05, reverb: 0.25 })),
} satisfies Bank;
