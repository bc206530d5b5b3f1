/**
 * What a bank holds: sounds, each made of tracks of timed notes. Times are in seconds; levels and
 * loudness are in decibels, as measured in loudness.ts.
 */

import type { Instrument } from "./instrument.ts";
import type { Score } from "./score.ts";

export interface Note {
  time: number;
  hertz: number;
  held: number;
  gain: number;
}

/** An instrument's place in a mix. */
export interface Channel {
  instrument: Instrument;
  /** Its loudest moment relative to those of the other tracks; 0 if not given. */
  level?: number;
  /** Shares sent to the echo and to the reverb, 0 to 1. */
  echo?: number;
  reverb?: number;
}

export interface Track extends Channel {
  notes: Note[];
}

export interface Sound {
  kind: "one-shot" | "sustained" | "music";
  /** The file's loudness: of the loudest moment for a one-shot, the average for a loop. */
  loudness: number;
  /** The length of one pass of a loop, or the time at which a one-shot is faded out. */
  seconds: number;
  tracks: Track[];
  echoSeconds?: number;
  reverbSeconds?: number;
  /** The score that the tracks were arranged from, if any. */
  score?: Score;
}

/** The default export of an audio bank.ts: sounds by file name. */
export type Bank = Record<string, Sound>;
