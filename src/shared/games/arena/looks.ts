/** What each tank looks like. A built-in bot always looks like itself, wherever it plays. */

import type { RivalId } from "./bot-library.ts";

/** Dealt in order to people and to their bots. The first two wear the two players' colours. */
export const PLAIN_LOOKS = [
  "telly",
  "pilot",
  "bull",
  "frog",
  "cat",
  "knight",
  "cyclops",
  "siren",
  "shark",
  "boiler",
] as const;

const RIVAL_LOOKS = [
  "dummy",
  "dice",
  "sentry",
  "hunter",
  "magpie",
  "dodger",
  "ace",
] as const satisfies readonly RivalId[];

/** In the order of the frames of those sprites that have one for each. */
export const LOOK_NAMES = [...PLAIN_LOOKS, ...RIVAL_LOOKS] as const;
export type LookName = (typeof LOOK_NAMES)[number];

/** `identities` has, for each tank, the id of the built-in bot that drives it, if one does. */
export function dealLooks(identities: readonly (string | undefined)[]): LookName[] {
  const deck = [...PLAIN_LOOKS];
  return identities.map(
    (identity) => RIVAL_LOOKS.find((look) => look === identity) ?? deck.shift() ?? PLAIN_LOOKS[0],
  );
}

export function lookOf({ looks }: { looks: readonly LookName[] }, tank: number): LookName {
  return looks[tank] ?? PLAIN_LOOKS[0];
}
