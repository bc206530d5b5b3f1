/** Answers the boss as a quick person would: it reads each symbol first, and types one at a time. */

import { countDown, ticks } from "../../../../shared/time.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import { EntityType, WOODS_ENTITIES, type WoodsHud } from "../../model/snapshot.ts";
import { TYPE } from "../../model/symbols.ts";

/** Reaction times in seconds, varied so that the typing sounds human. */
const REACTIONS = [0.75, 0.95, 0.65, 1.1, 0.8, 0.7, 1];
const BETWEEN_KEYS = 0.2;
/** Two players alternate. A player types the partner's symbol after this many extra seconds. */
const TAKEOVER_SECONDS = 0.6;

export function createTypist({ players }: WoodsSetup, player: number): Autopilot<WoodsHud> {
  let watched = new Map<number, number>();
  let rest = 0;
  return {
    act({ entities, hud }) {
      const symbols = WOODS_ENTITIES.unpack(entities).filter(
        ({ type }) => type === EntityType.symbol,
      );
      watched = new Map(symbols.map(({ id }) => [id, (watched.get(id) ?? 0) + 1]));
      rest = countDown(rest);
      const next = symbols.find(({ pose }) => pose === 1);
      if (!next || !hud.boss || hud.outcome || rest > 0) return [];

      const isMyTurn = hud.boss.health % players === player;
      const reaction = REACTIONS[hud.boss.health % REACTIONS.length] ?? 1;
      if ((watched.get(next.id) ?? 0) < ticks(reaction + (isMyTurn ? 0 : TAKEOVER_SECONDS)))
        return [];
      rest = ticks(BETWEEN_KEYS);
      return [[TYPE, next.variant]];
    },
  };
}
