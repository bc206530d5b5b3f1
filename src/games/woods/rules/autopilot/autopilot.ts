import type { Autopilot, AutopilotOptions } from "../../../../worker/core/definition.ts";
import { Chapter } from "../../model/level.ts";
import { isParty, type WoodsSetup } from "../../model/setup.ts";
import type { WoodsHud } from "../../model/snapshot.ts";
import { Companion } from "./companion.ts";
import { createRunner } from "./runner.ts";
import { createTypist } from "./typist.ts";

export function createAutopilot(
  setup: WoodsSetup,
  player: number,
  { isUnattended = setup.players === 1, computers = [] }: AutopilotOptions = {},
): Autopilot<WoodsHud> {
  const others = Array.from({ length: setup.players }, (_, seat) => seat).filter(
    (seat) => seat !== player,
  );
  const otherPeople = others.filter((seat) => !computers.includes(seat));
  const leaders = otherPeople.length > 0 ? otherPeople : others;
  if (setup.map.chapter === Chapter.boss) {
    return createTypist(setup, player, isUnattended ? [] : leaders);
  }
  if (!isUnattended) return new Companion(setup, player, leaders);
  if (!isParty(setup)) return createRunner(setup);
  // A route fits only the hero who begins exactly at the start, and none whose speed may change.
  if (setup.map.chapter === Chapter.run) return new Companion(setup, player, []);
  return player === 0 ? createRunner(setup) : new Companion(setup, player, [0]);
}
