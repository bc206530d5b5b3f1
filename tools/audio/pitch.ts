/** Names of notes and chords. A pitch is a MIDI number: semitones, with middle C ("C4") at 60. */

export interface Chord {
  /** Semitones above C, 0 to 11. */
  root: number;
  /** Semitones above the root of the first, third, fifth and, if it has one, seventh degree. */
  intervals: number[];
}

const QUALITIES: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
  dim: [0, 3, 6],
  sus4: [0, 5, 7],
};

function semitonesAboveC(letter: string, accidental: string | undefined): number {
  return "C.D.EF.G.A.B".indexOf(letter) + (accidental === "#" ? 1 : accidental === "b" ? -1 : 0);
}

export function parsePitch(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b])?(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(octave) + 1) + semitonesAboveC(letter, accidental);
}

export function parseChord(name: string): Chord {
  const [, letter, accidental, quality = ""] = /^([A-G])([#b])?(.*)$/.exec(name) ?? [];
  const intervals = QUALITIES[quality];
  if (!letter || !Array.isArray(intervals)) throw new Error(`"${name}" is not a chord`);
  return { root: (semitonesAboveC(letter, accidental) + 12) % 12, intervals };
}

/** Moves a pitch by octaves into the octave that starts at `lowest`. */
export function intoOctave(pitch: number, lowest: number): number {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12);
}

/** The pitch of a chord's degree: 1, 3, 5 or 7, or 8, 10, 12 or 14 for the octave above. */
export function chordTone(chord: Chord, degree: number, lowestRoot: number): number {
  const interval = chord.intervals[((degree - 1) % 7) / 2];
  if (interval === undefined) throw new Error(`the chord has no degree ${degree}`);
  return intoOctave(chord.root, lowestRoot) + interval + 12 * Math.floor((degree - 1) / 7);
}

export function toHertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
