/**
 * The rules never play a sound or draw an effect. They name what happened, and the host decides how
 * it sounds and looks.
 */

/** Where a one-shot happened, in the game's own units, and whom it concerns. */
export interface EventDetails {
  x?: number;
  y?: number;
  player?: number;
  value?: number;
  /** How far through its tick, from 0 to 1, in a game whose ticks are slow enough to tell. */
  moment?: number;
}

export type GameEvent<Name extends string = string> = { tick: number } & (
  | ({ kind: "one-shot"; name: Name } & EventDetails)
  /** Plays for as long as every tick names it. */
  | { kind: "sustained"; name: string }
  /** Fades the old track out and this one in; null is silence. */
  | { kind: "music"; name: string | null }
);

export type OneShot<Name extends string = string> = Extract<GameEvent<Name>, { kind: "one-shot" }>;

/** The names that one game uses for each kind of sound. */
export interface SoundNames {
  oneShot: string;
  sustained: string;
  music: string;
}

export interface EventSink<Names extends SoundNames = SoundNames> {
  oneShot(name: Names["oneShot"], details?: EventDetails): void;
  sustain(name: Names["sustained"]): void;
  /** Naming the track that is already playing changes nothing. */
  music(name: Names["music"] | null): void;
}
