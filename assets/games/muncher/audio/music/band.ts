/**
 * The band and the motif that the tunes share. Night is in D minor and day in F, so the effects
 * suit both. The motif takes two steps on tiptoe, snatches something, and slinks back down.
 */

import type { Voice } from "../../../../../tools/audio/score.ts";
import { kick, woodblock } from "../../../../audio/drums.ts";
import { marimba } from "../../../../audio/instruments.ts";
import {
  brush,
  clarinet,
  cricket,
  doubleBass,
  fingerSnap,
  guitar,
  mutedTrumpet,
  ride,
  vibraphone,
} from "../instruments.ts";

/** Swing is written in triplets: three steps to a beat, where a score's tempo counts four. */
export function swing(beatsAMinute: number): { tempo: number; stepsInBar: number } {
  return { tempo: (beatsAMinute * 3) / 4, stepsInBar: 12 };
}

/** The motif's two bars, over "Dm7 | G7". */
export const TIPTOE = "A4:1 r:2 D5:1 r:2 F5:2 E5:1 F5 r A5!";
export const SLINK = "r:2 Ab5:1 G5:2 F5:1 D5:3 r";

export const RIDE = "x.. X.o x.. X.o";
export const TWO_AND_FOUR = "... X.. ... X..";

/** Levels are decibels below the melody. */
export const BAND = {
  melody: { instrument: clarinet, reverb: 0.24 },
  counter: { instrument: clarinet, level: -8, reverb: 0.3 },
  trumpet: { instrument: mutedTrumpet, level: -1, reverb: 0.26 },
  vibes: { instrument: vibraphone, level: -0.5, reverb: 0.3 },
  shimmer: { instrument: vibraphone, level: -8, lowest: "A3", close: true, reverb: 0.35 },
  marimba: { instrument: marimba, level: -5, lowest: "A4", reverb: 0.2 },
  guitar: { instrument: guitar, level: -8, lowest: "G3", close: true, reverb: 0.15, hold: 0.7 },
  bass: { instrument: doubleBass, level: -3, lowest: "F2", reverb: 0.06 },
  kick: { instrument: kick, level: -14 },
  brush: { instrument: brush, level: -14, reverb: 0.15 },
  ride: { instrument: ride, level: -18, reverb: 0.1 },
  snap: { instrument: fingerSnap, level: -15, reverb: 0.4 },
  blocks: { instrument: woodblock, level: -12, reverb: 0.2 },
  cricket: { instrument: cricket, level: -23, reverb: 0.5 },
} satisfies Record<string, Voice>;
