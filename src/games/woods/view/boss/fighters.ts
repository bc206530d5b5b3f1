/** Draws Fear and the heroes in the boss fight. Lengths are pixels, and times are seconds. */

import type { EventTimes } from "../../../../main/views/event-times.ts";
import type { WoodsHud } from "../../model/snapshot.ts";
import { type Context, drawGlow } from "../context.ts";
import { drawSeatShape, drawShadow, heroPrefix } from "../heroes.ts";
import type { Arena } from "./arena.ts";
import type { FearSheet } from "./fear-sheet.ts";

interface Fight {
  arena: Arena;
  fear: FearSheet;
  phase: number;
  players: number;
  moments: EventTimes;
  outcome: WoodsHud["outcome"];
}

export const DURATIONS = { bolt: 0.16, hurt: 0.2, lunge: 0.42, roar: 0.9, cast: 0.24, fade: 1.3 };
/** The share of a lunge at which the claw lands. */
export const CLAW_LANDS = 0.25;
export const LAST_PHASE = 3;

export function drawFear(context: Context, { arena, fear, phase, moments, outcome }: Fight): void {
  const { painter, atlas, time } = context;
  const { x, y } = arena.fear;
  const since = (moment: string) => moments.since(moment, time);
  const lunge = since("boss-strike") / DURATIONS.lunge;
  const pain = (since("strike") - DURATIONS.bolt) / DURATIONS.hurt;
  if (outcome === "won" && phase === LAST_PHASE) {
    const step = (4 * since("boss-falls")) / DURATIONS.fade;
    if (step >= 4) drawGlow(context, "large", x, y - 14, 0.08);
    atlas.stand(painter, "boss-fade", Math.min(step, 5), x, y - (step >= 4 ? 4 : 0));
  } else if (outcome === "won") {
    const retreat = Math.min(since("won"), 2) ** 2;
    const opacity = Math.max(1 - retreat / 3, 0);
    fear.stand(painter, "hurt", 1, x - 30 * retreat, y, { opacity });
  } else if (lunge < 1) {
    const reach = 22 * Math.sin(Math.PI * lunge);
    fear.stand(painter, "strike", lunge < 0.15 ? 0 : 1 + lunge * 1.9, x + reach, y);
  } else if (pain >= 0 && pain < 1) {
    fear.stand(painter, "hurt", pain * 2, x - 3 * (1 - pain), y);
  } else if (since("roar") < DURATIONS.roar) {
    fear.stand(painter, "strike", 0, x, y);
  } else {
    fear.stand(painter, "idle", time * (5 + phase), x, y);
  }
}

export function drawChildren(context: Context, fight: Fight): void {
  const { painter, atlas, time } = context;
  const { x, y } = fight.arena.heroAt(0);
  drawGlow(context, "large", x - 4, y - 12, 0.06 + 0.008 * Math.sin(time * 4));
  for (let player = fight.players - 1; player >= 0; player--) {
    const at = fight.arena.heroAt(player);
    const [animation, frame] = animationOf(fight, player, time);
    drawShadow(context, at.x, at.y);
    atlas.stand(painter, `${heroPrefix(player)}-${animation}`, frame, at.x, at.y, { facing: -1 });
    // Under the feet, where no symbol flies.
    if (fight.players > 1) drawSeatShape(context, player, at.x, at.y + 8);
  }
}

function animationOf({ moments, outcome }: Fight, player: number, time: number) {
  const mauled = moments.since("boss-strike", time) / DURATIONS.lunge;
  const cast = moments.since("cast", time, player) / DURATIONS.cast;
  if (outcome === "won") return ["cheer", time * 8 + player] as const;
  if (outcome === "lost") return ["hurt", 1] as const;
  if (mauled > CLAW_LANDS && mauled < 1) return ["hurt", mauled * 2] as const;
  return cast < 1 ? (["cast", cast * 3] as const) : (["brave", time * 6 + player] as const);
}
