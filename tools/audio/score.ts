/**
 * A score is a list of sections, each with chords and a written part for some of the voices. This
 * file checks one and places its notes on a grid of steps, four to a beat.
 */

import { parsePart, splitBars } from "./notation.ts";
import { type Chord, chordTone, intoOctave, parseChord, parsePitch } from "./pitch.ts";
import type { Channel } from "./sound.ts";

export interface Voice extends Channel {
  /** For parts written in degrees: the lowest note that a chord's root may take; C3 if not given. */
  lowest?: string;
  /** Keeps every degree within an octave of `lowest`, so that chords change by small steps. */
  close?: boolean;
  /** The share of its written length that a note is held; 0.9 if not given. */
  hold?: number;
}

export interface Section {
  /** Bars such as "Gm | Eb F". The chords in a bar share it equally. */
  chords: string;
  /** Notation, by voice. A part repeats to fill the section, and a voice without one rests. */
  parts: Record<string, string>;
}

export interface Score {
  /** Beats a minute. */
  tempo: number;
  /** 16 if not given. */
  stepsInBar?: number;
  voices: Record<string, Voice>;
  sections: Section[];
}

export interface PlacedNote {
  voice: string;
  step: number;
  steps: number;
  pitch: number;
  gain: number;
  /** The chord under the note's start. */
  chord: Chord;
}

/** A drum stroke plays the voice's `lowest` note. */
export function resolvePitch(name: string, voice: Voice, chord?: Chord): number {
  const lowest = parsePitch(voice.lowest ?? "C3");
  if (name === "") return lowest;
  if (!chord || !/^\d+$/.test(name)) return parsePitch(name);
  const pitch = chordTone(chord, Number(name), lowest);
  return voice.close ? intoOctave(pitch, lowest) : pitch;
}

function placePart(text: string, voice: Voice, harmony: Chord[][], stepsInBar: number) {
  const bars = parsePart(text);
  bars.forEach(({ steps }, index) => {
    if (steps !== stepsInBar)
      throw new Error(`bar ${index + 1} has ${steps} steps, not ${stepsInBar}`);
  });
  if (harmony.length % bars.length !== 0) {
    throw new Error(`${bars.length} bars do not fill a section of ${harmony.length}`);
  }
  return harmony.flatMap((chords, index) =>
    (bars[index % bars.length]?.notes ?? []).map(({ step, steps, name, gain }) => {
      const chord = chords[Math.floor((step / stepsInBar) * chords.length)] as Chord;
      const pitch = resolvePitch(name, voice, chord);
      return { step: index * stepsInBar + step, steps, pitch, gain, chord };
    }),
  );
}

/** Returns every note and the score's length in steps. Errors name the section and the voice. */
export function placeNotes(score: Score): { notes: PlacedNote[]; steps: number } {
  const { stepsInBar = 16 } = score;
  const notes: PlacedNote[] = [];
  let steps = 0;
  score.sections.forEach(({ chords, parts }, index) => {
    const harmony = splitBars(chords).map((bar) => bar.split(/\s+/).map(parseChord));
    for (const [name, text] of Object.entries(parts)) {
      try {
        const voice = score.voices[name];
        if (!voice) throw new Error("there is no such voice");
        for (const note of placePart(text, voice, harmony, stepsInBar)) {
          notes.push({ ...note, voice: name, step: steps + note.step });
        }
      } catch (cause) {
        throw new Error(`Section ${index + 1}, ${name}: ${(cause as Error).message}`, { cause });
      }
    }
    steps += harmony.length * stepsInBar;
  });
  return { notes, steps };
}
