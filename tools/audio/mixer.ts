/** Renders a sound: plays and balances its tracks, adds the room, and sets the final loudness. */

import { echo } from "./echo.ts";
import { applyFilter } from "./filter.ts";
import { limit } from "./limiter.ts";
import { averageLoudness, momentaryLoudness } from "./loudness.ts";
import { playNote } from "./play-note.ts";
import { reverb } from "./reverb.ts";
import { amplify, fade, mixInto, type Signal, toGain, toSamples, wrap } from "./signal.ts";
import type { Sound, Track } from "./sound.ts";

/** Leaves room for the encoder's overshoot and for other sounds playing at once. */
export const CEILING = toGain(-4);
/** Seconds of ringing past a loop's end that are carried round to its start. */
const TAIL = 3;
/** Noisy notes rotate through this many renderings, so that repeats do not sound mechanical. */
const TAKES = 7;

function playTrack({ instrument, notes }: Track, length: number): Signal {
  const signal = new Float32Array(length);
  const takes = instrument.some(({ wave }) => wave === "noise") ? TAKES : 1;
  const played = new Map<string, Signal>();
  notes.forEach(({ time, hertz, held, gain }, index) => {
    const key = `${hertz} ${toSamples(held)} ${index % takes}`;
    const note = played.get(key) ?? playNote(instrument, hertz, held, index % takes);
    played.set(key, note);
    mixInto(signal, note, gain, toSamples(time));
  });
  return signal;
}

function mixTracks(
  { tracks, echoSeconds = 0.12, reverbSeconds = 1 }: Sound,
  length: number,
): Signal {
  const mix = new Float32Array(length);
  const toEcho = new Float32Array(length);
  const toReverb = new Float32Array(length);
  for (const track of tracks) {
    if (track.notes.length === 0) continue;
    const signal = playTrack(track, length);
    const gain = toGain((track.level ?? 0) - momentaryLoudness(signal));
    mixInto(mix, signal, gain);
    if (track.echo) mixInto(toEcho, signal, gain * track.echo);
    if (track.reverb) mixInto(toReverb, signal, gain * track.reverb);
  }
  mixInto(mix, echo(toEcho, echoSeconds));
  mixInto(mix, reverb(toReverb, reverbSeconds));
  applyFilter(mix, { type: "high", hertz: 55 });
  return mix;
}

/** Returns a whole one-shot, or exactly one pass of a loop. */
export function renderSound(sound: Sound): Signal {
  const loops = sound.kind !== "one-shot";
  const mix = mixTracks(sound, toSamples(sound.seconds + (loops ? TAIL : 0)));
  const signal = loops ? wrap(mix, toSamples(sound.seconds)) : mix;
  if (!loops) fade(signal, 0, Math.min(0.4, sound.seconds / 4));

  // Limiting takes a little loudness away, so the two alternate until they agree.
  const measure = loops ? averageLoudness : momentaryLoudness;
  for (let round = 0; round < 4; round++) {
    const shortfall = sound.loudness - measure(signal);
    if (round > 0 && shortfall < 0.1) break;
    amplify(signal, toGain(shortfall));
    limit(signal, CEILING, loops);
  }
  return signal;
}
