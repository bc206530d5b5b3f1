/** Tank skins. A bot keeps the same look in every match. */

import type { RivalId } from "./bot-library.ts";

/** Assigned in order to tanks without a look. */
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

/** By seat, in the seats' colours. No bot has one of their two heads in a match with drivers. */
export const DRIVER_LOOKS = ["telly", "pilot", "rosy", "minty"] as const;

const BOT_LOOKS = [...PLAIN_LOOKS, ...RIVAL_LOOKS] as const;

/** In the frame order of sprites that have one frame per look. */
export const LOOK_NAMES = [...BOT_LOOKS, "rosy", "minty"] as const;
export type LookName = (typeof LOOK_NAMES)[number];

/** For the player's bots, in order of preference. Excludes the looks of human players. */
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

/** An opponent's id is its look. A player's bot has its look as the suffix of its id. */
export function lookOfBot(id: string): LookName | undefined {
  return BOT_LOOKS.find((look) => id === look || id.endsWith(`-${look}`));
}

export function leastUsedLook(ids: readonly string[]): LookName {
  const wearers = (look: LookName) => ids.filter((id) => lookOfBot(id) === look).length;
  return OWN_LOOKS.reduce((rarest, look) => (wearers(look) < wearers(rarest) ? look : rarest));
}

/** `identities` has, for each tank, the look of the bot that drives it, if it has one. */
export function assignLooks(
  drivers: number,
  identities: readonly (string | undefined)[],
): LookName[] {
  const isForBots = (look: LookName) => drivers === 0 || !DRIVER_LOOKS.some((one) => one === look);
  const wearable = BOT_LOOKS.filter(isForBots);
  const deck = wearable.filter((look) => !identities.includes(look));
  const bots = identities
    .slice(drivers)
    .map((identity) => wearable.find((look) => look === identity) ?? deck.shift() ?? OWN_LOOKS[0]);
  return [...DRIVER_LOOKS.slice(0, drivers), ...bots];
}

export function lookOf({ looks }: { looks: readonly LookName[] }, tank: number): LookName {
  return looks[tank] ?? PLAIN_LOOKS[0];
}
