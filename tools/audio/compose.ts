/**
 * The vocabulary of a bank: `music`, `oneShot` and `sustained` make sounds, and `hit`, `phrase`
 * and `pulses` make their tracks. Times are in seconds and loudness is in decibels.
 */

import type { Instrument } from "./instrument.ts";
import { loopableSeconds } from "./loop.ts";
import { createRandom } from "./noise.ts";
import { parsePart } from "./notation.ts";
import { toHertz } from "./pitch.ts";
import { placeNotes, resolvePitch, type Score, type Voice } from "./score.ts";
import type { Channel, Note, Sound, Track } from "./sound.ts";

/** Every tune in the arcade is this loud, which leaves the effects on top. */
export const MUSIC_LOUDNESS = -25;
const HOLD = 0.9;

type Settings = Omit<Sound, "kind" | "tracks" | "score">;
type Placing = Omit<Channel, "instrument">;

/** A looping tune. Its tempo is nudged by up to 0.3% to reach a length that loops cleanly. */
export function music(score: Score): Sound {
  const placed = placeNotes(score);
  const seconds = loopableSeconds((placed.steps * 15) / score.tempo);
  const stepSeconds = seconds / placed.steps;
  const tracks = Object.entries(score.voices).map(([name, voice]) => ({
    ...voice,
    notes: placed.notes
      .filter((note) => note.voice === name)
      .map(({ step, steps, pitch, gain }) => ({
        time: step * stepSeconds,
        hertz: toHertz(pitch),
        held: steps * stepSeconds * (voice.hold ?? HOLD),
        gain,
      })),
  }));
  const room = { echoSeconds: 3 * stepSeconds, reverbSeconds: 1.4 };
  return { kind: "music", loudness: MUSIC_LOUDNESS, seconds, tracks, score, ...room };
}

export function oneShot(settings: Settings, ...tracks: Track[]): Sound {
  return { kind: "one-shot", ...settings, tracks };
}

/** A loop that plays for as long as something lasts. Its length must be a multiple of 0.18 s. */
export function sustained(settings: Settings, ...tracks: Track[]): Sound {
  if (Math.abs(loopableSeconds(settings.seconds) - settings.seconds) > 1e-6) {
    throw new Error(
      `${settings.seconds} s will not loop; try ${loopableSeconds(settings.seconds)}`,
    );
  }
  return { kind: "sustained", ...settings, tracks };
}

/** Plays a recipe once, `at` seconds into the sound. Its pitched layers set their own `hertz`. */
export function hit(instrument: Instrument, placing: Placing & { at?: number } = {}): Track {
  return {
    ...placing,
    instrument,
    notes: [{ time: placing.at ?? 0, hertz: 440, held: 0.2, gain: 1 }],
  };
}

/** Plays notation free of chords and bar lengths, with each step lasting `step` seconds. */
export function phrase(
  instrument: Instrument,
  text: string,
  placing: Omit<Voice, "instrument"> & { step: number; at?: number },
): Track {
  const voice = { ...placing, instrument };
  const notes: Note[] = [];
  let barStart = placing.at ?? 0;
  for (const bar of parsePart(text)) {
    for (const { step, steps, name, gain } of bar.notes) {
      const hertz = toHertz(resolvePitch(name, voice));
      const held = steps * placing.step * (placing.hold ?? HOLD);
      notes.push({ time: barStart + step * placing.step, hertz, held, gain });
    }
    barStart += bar.steps * placing.step;
  }
  return { ...voice, notes };
}

/**
 * Plays a recipe `count` times in `seconds`. `unevenness`, from 0 to 1, varies the strength and
 * timing of the strokes, as in a real machine.
 */
export function pulses(
  instrument: Instrument,
  placing: Placing & { count: number; seconds: number; unevenness?: number },
): Track {
  const { count, seconds, unevenness = 0 } = placing;
  const random = createRandom(count);
  const gap = seconds / count;
  const notes = Array.from({ length: count }, (_, index) => ({
    time: (index + Math.abs(random()) * unevenness * 0.3) * gap,
    hertz: 440,
    held: gap,
    gain: 1 - Math.abs(random()) * unevenness,
  }));
  return { ...placing, instrument, notes };
}
