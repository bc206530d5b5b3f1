/** The computer's random choices, drawn afresh every few seconds, which make each match different. */

import { MAX_PLAYERS } from "../../../../../shared/round.ts";
import { below, chance, fraction, type Random } from "../../../../../worker/core/random.ts";
import type { Skill } from "./skill.ts";

/** Ticks. Each lasts from this long to twice as long. */
const WHIMS_LAST = 100;
const PAUSE = 25;

export interface Whims {
  until: number;
  pausesUntil: number;
  wanders: boolean;
  /** Ticks added to the cost of hunting each seat, of fetching a bonus, and of a raid. */
  seatBias: number[];
  bonusBias: number;
  raidBias: number;
}

export function drawWhims(skill: Skill, random: Random, now: number): Whims {
  const bias = () => fraction(random) * skill.misjudgement;
  return {
    until: now + WHIMS_LAST + below(random, WHIMS_LAST),
    pausesUntil: chance(random, skill.hesitation) ? now + PAUSE + below(random, PAUSE) : now,
    wanders: chance(random, skill.wandering),
    seatBias: Array.from({ length: MAX_PLAYERS }, bias),
    bonusBias: bias(),
    raidBias: bias() - bias(),
  };
}
