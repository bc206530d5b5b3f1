import type { ActionList } from "../../../shared/actions.ts";
import type { Events, WoodsState } from "./state.ts";
import { chooseSounds } from "./steps/choose-sounds.ts";
import { decideRound } from "./steps/decide-round.ts";
import { dropFalseFloors } from "./steps/drop-false-floors.ts";
import { fightBoss } from "./steps/fight-boss.ts";
import { flyKnives } from "./steps/fly-knives.ts";
import { hurtHeroes } from "./steps/hurt-heroes.ts";
import { moveBoards } from "./steps/move-boards.ts";
import { moveHeroes } from "./steps/move-heroes.ts";
import { moveMonsters } from "./steps/move-monsters.ts";
import { partyRules } from "./steps/party-rules.ts";
import { springSpikes } from "./steps/spring-spikes.ts";
import { throwAcorns } from "./steps/throw-acorns.ts";
import { touchTriggers } from "./steps/touch-triggers.ts";

export function step(state: WoodsState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  state.clock++;
  if (state.boss) {
    fightBoss(state, state.boss, actions, events);
  } else {
    moveBoards(state, events);
    moveHeroes(state, actions, events);
    moveMonsters(state, events);
    flyKnives(state, events);
    throwAcorns(state, actions, events);
    springSpikes(state, events);
    dropFalseFloors(state, events);
    touchTriggers(state, events);
    hurtHeroes(state, events);
    partyRules(state).keepTogether(state, actions, events);
  }
  decideRound(state, events);
  chooseSounds(state, events);
}
