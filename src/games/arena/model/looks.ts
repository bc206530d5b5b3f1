/** What each tank looks like. A bot always looks like itself, wherever it plays. */

import type { RivalId } from "./bot-library.ts";

/** Dealt in order to tanks that have no look of their own. The first two wear the two players' colours. */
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

/** For the player's own bots, the friendliest first. None can be taken for a person's tank. */
export const OWN_LOOKS = [
  "frog",
  "siren",
  "cat",
  "shark",
  "knight",
  "boiler",
  "cyclops",
  "bull",
] as const;

/** An opponent's id is its look, and the id that the app gives a player's bot ends in one. */
export function lookOfBot(id: string): LookName | undefined {
  return LOOK_NAMES.find((look) => id === look || id.endsWith(`-${look}`));
}

/** The look for a new bot: the first that the fewest of the others have. */
export function rarestLook(ids: readonly string[]): LookName {
  const wearers = (look: LookName) => ids.filter((id) => lookOfBot(id) === look).length;
  return OWN_LOOKS.reduce((rarest, look) => (wearers(look) < wearers(rarest) ? look : rarest));
}

/** `identities` has, for each tank, the look of the bot that drives it, if it has one. */
export function dealLooks(identities: readonly (string | undefined)[]): LookName[] {
  const deck = PLAIN_LOOKS.filter((look) => !identities.includes(look));
  return identities.map(
    (identity) => LOOK_NAMES.find((look) => look === identity) ?? deck.shift() ?? PLAIN_LOOKS[0],
  );
}

export function lookOf({ looks }: { looks: readonly LookName[] }, tank: number): LookName {
  return looks[tank] ?? PLAIN_LOOKS[0];
}
