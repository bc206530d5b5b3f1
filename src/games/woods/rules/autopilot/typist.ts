/**
 * Answers the boss as a quick person would: it reads each symbol first, and types one at a time.
 * The seats take turns. Beside people it leaves them their turns and the last blow, and saves a
 * symbol that is about to get across only while they are in the fight.
 */

import { countDown, ticks } from "../../../../shared/time.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import { EntityType, WOODS_ENTITIES, type WoodsHud } from "../../model/snapshot.ts";
import { TYPE } from "../../model/symbols.ts";

/** Reaction times in seconds, varied so that the typing sounds human. */
const REACTIONS = [0.75, 0.95, 0.65, 1.1, 0.8, 0.7, 1];
const BETWEEN_KEYS = 0.2;
/** It types another computer's symbol after this many extra seconds. */
const TAKEOVER_SECONDS = 0.6;
/** The share of its crossing after which it types a person's symbol. */
const LAST_MOMENT = 0.8;
/** Seconds after their last hit for which people count as in the fight. */
const IN_THE_FIGHT = 12;

export function createTypist(
  { players, tuning }: WoodsSetup,
  player: number,
  people: readonly number[],
): Autopilot<WoodsHud> {
  let watched = new Map<number, number>();
  let rest = 0;
  const lit = { id: 0, ticks: 0 };
  const theirs = { points: 0, at: 0 };

  /** Seconds for which it watches a symbol before it answers. */
  function delayAt(health: number, seconds: number): number {
    const turn = health % players;
    const reaction = REACTIONS[health % REACTIONS.length] ?? 1;
    if (people.length > 0 && health === 1) return Number.POSITIVE_INFINITY;
    if (turn === player) return reaction;
    if (!people.includes(turn)) return reaction + TAKEOVER_SECONDS;
    const isHelping = seconds - theirs.at < IN_THE_FIGHT;
    return isHelping ? LAST_MOMENT * tuning.boss.crossing : Number.POSITIVE_INFINITY;
  }

  return {
    act({ entities, hud }) {
      const symbols = WOODS_ENTITIES.unpack(entities).filter(
        ({ type }) => type === EntityType.symbol,
      );
      watched = new Map(symbols.map(({ id }) => [id, (watched.get(id) ?? 0) + 1]));
      rest = countDown(rest);
      const points = people.reduce((sum, seat) => sum + (hud.scores[seat] ?? 0), 0);
      if (points > theirs.points) Object.assign(theirs, { points, at: hud.seconds });
      const next = symbols.find(({ pose }) => pose === 1);
      if (!next || !hud.boss || hud.outcome) return [];
      Object.assign(lit, { id: next.id, ticks: next.id === lit.id ? lit.ticks + 1 : 0 });
      // Symbols that have queued up have all been read, so each must be left to its owner first.
      const isOwn = hud.boss.health % players === player;
      if (rest > 0 || (!isOwn && lit.ticks <= ticks(BETWEEN_KEYS))) return [];
      if ((watched.get(next.id) ?? 0) < ticks(delayAt(hud.boss.health, hud.seconds))) return [];
      rest = ticks(BETWEEN_KEYS);
      return [[TYPE, next.variant]];
    },
  };
}
