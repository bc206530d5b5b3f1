/**
 * How instruments and effect recipes are described. An instrument is a stack of layers, and each
 * layer runs source → filter → envelope → drive. Times are in seconds and frequencies in hertz.
 */

export type Wave = "sine" | "triangle" | "saw" | "square" | "pulse";

export interface Envelope {
  attack: number;
  /** Time to fall 60 dB of the way to the sustain level. */
  decay: number;
  /** Level held while the note lasts, 0 to 1. Without it the layer is struck and rings out. */
  sustain?: number;
  /** Time to fall 60 dB once a sustained note ends. */
  release?: number;
}

export interface Filter {
  type: "low" | "band" | "high";
  hertz: number;
  /** The quality factor: 0.7 is flat, 10 rings. */
  resonance?: number;
  /** Starts at `from` hertz and settles on `hertz`, with `seconds` as the time constant. */
  sweep?: { from: number; seconds: number };
  /** Octaves that the cutoff rises at the envelope's peak, as brass brightens when blown hard. */
  opens?: number;
}

export interface Layer {
  wave: Wave | "noise";
  envelope: Envelope;
  filter?: Filter;
  /** The layer's peak; 1 if not given. */
  gain?: number;
  /** Silence before the layer starts. */
  delay?: number;
  /** A fixed pitch. Without it the layer follows the note, multiplied by `ratio`. */
  hertz?: number;
  ratio?: number;
  /** Starts this many semitones off pitch and settles, with `seconds` as the time constant. */
  bend?: { semitones: number; seconds: number };
  /** Grows to its full depth over `onset` seconds. */
  vibrato?: { hertz: number; semitones: number; onset?: number };
  /** A sine at `ratio` times the pitch moves the phase by `index` radians, dying over `decay`. */
  modulator?: { ratio: number; index: number; decay: number };
  /** `depth` runs from 0 to 1. */
  tremolo?: { hertz: number; depth: number };
  /** Breaks noise into about this many crackles a second. */
  grains?: number;
  /** Saturation, from 1 (warm) to 6 (crushed). It adds the overtones a phone speaker needs. */
  drive?: number;
}

export type Instrument = readonly Layer[];

/** An envelope that starts at once and rings out over `decay` seconds. */
export function struck(decay: number): Envelope {
  return { attack: 0.001, decay };
}
